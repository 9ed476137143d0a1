import './fight.css';
import { type ReactElement, useState } from 'react';
import { grouped } from '../../../core/words';
import type { Host } from '../../../platform/host';
import { useObserved } from '../../../platform/observable';
import { freshSeed } from '../../../platform/seed';
import { useSoundscape } from '../../../platform/soundscape';
import { Button } from '../../../ui/components/button';
import { Choice } from '../../../ui/components/fields';
import { Screen } from '../../../ui/components/screen';
import { useFocusFirst } from '../../../ui/input/focus';
import { SPEEDS, usePace } from '../../../ui/pace';
import { CHAMPIONS } from '../content/champions';
import type { Bout } from '../contract';
import { storedArena } from '../documents';
import type { FightSession } from '../session/fight';
import { pictureOf } from './art';
import { DuelLog } from './duel-log';
import { OddsGraph } from './odds-graph';
import { Comparison, DuelCorner, Opening, Throw } from './ring';
import { useOddsSoFar } from './use-odds';
import { DRAW_REASON, namesIn } from './wording';

interface FightProps {
  host: Host<FightSession>;
  fight(bout: Bout): void;
  back(): void;
  /** Back to choosing numbers. */
  prepare(): void;
}

const TURN_MS = { slow: 1800, normal: 950, fast: 160 };

export function FightScreen({ host, fight, back, prepare }: FightProps): ReactElement {
  const { speed, championsBeaten } = useObserved(storedArena);
  const { bout, duel, turnsShown: turns, result } = useObserved(host);
  const [running, setRunning] = useState(false);
  const odds = useOddsSoFar(duel, turns);

  const champion = bout.champion === null ? undefined : CHAMPIONS[bout.champion];
  const names = namesIn(bout);
  const isLost = champion !== undefined && result === 'b';
  const isCrowned = champion === CHAMPIONS.at(-1) && result === 'a';
  const roll = (): void => host.send({ type: 'roll' });
  useSoundscape({ tension: Number(champion === CHAMPIONS.at(-1) && !result), ambience: 'crowd' });
  usePace(running && !result ? turns : null, TURN_MS[speed], roll);

  return (
    <Screen className="arena-fight" back={{ label: 'Leave the fight', go: back }}>
      <DuelCorner side="a" name={names.a} figure="player-a" duel={duel} turns={turns} />
      <div className="arena-centre">
        <h1 role="status">
          {result === 'draw'
            ? 'A draw'
            : result
              ? `${names[result]} wins the match!`
              : turns === 0
                ? 'To arms'
                : `Turn ${grouped(turns)}`}
        </h1>
        {champion && (
          <Comparison
            champion={champion}
            build={bout.a.build}
            isBeaten={CHAMPIONS.indexOf(champion) < championsBeaten}
            hasWon={result === 'a'}
          />
        )}
        <div key={turns}>
          {result === 'draw' && <p className="arena-notice">{DRAW_REASON}</p>}
          {!result && turns === 0 && <Opening duel={duel} names={names} />}
          {isCrowned && <img src={pictureOf('laurel')} alt="The Gauntlet’s laurel" />}
          {isCrowned ? (
            <p className="arena-notice">All ten champions have fallen. The laurel is yours.</p>
          ) : (
            turns > 0 && <Throw turn={duel.turn(turns)} builds={duel.builds} />
          )}
        </div>
      </div>
      <DuelCorner side="b" name={names.b} figure={champion?.id ?? 'player-b'} duel={duel} turns={turns} />

      <DuelLog duel={duel} turns={turns} names={names} seed={bout.seed} />
      {result ? (
        <Afterwards
          onward={
            champion
              ? isLost
                ? 'Change your build'
                : isCrowned
                  ? 'See the Gauntlet'
                  : 'Next champion'
              : 'Change the fighters'
          }
          goOn={prepare}
          again={result === 'draw' || (champion && !isLost) ? undefined : () => fight({ ...bout, seed: freshSeed() })}
        />
      ) : (
        <section className="arena-controls panel" aria-label="Controls">
          <Button look="primary" first data-use="repeats" onClick={roll}>
            Roll
          </Button>
          <div className="row">
            <Button onClick={() => setRunning(!running)}>{running ? 'Pause' : 'Run'}</Button>
            <Button onClick={() => host.send({ type: 'skip' })}>Skip to the end</Button>
          </div>
          <Choice
            label="Speed"
            options={SPEEDS}
            value={speed}
            onChange={(next) => void storedArena.change({ speed: next })}
          />
        </section>
      )}
      <OddsGraph odds={odds} turns={turns} />
    </Screen>
  );
}

function Afterwards({
  onward,
  goOn,
  again,
}: {
  onward: string;
  goOn(): void;
  again: (() => void) | undefined;
}): ReactElement {
  return (
    <section ref={useFocusFirst()} className="arena-controls panel" aria-label="What next">
      {again && (
        <Button look="primary" first onClick={again}>
          Fight again
        </Button>
      )}
      <Button look={again ? 'plain' : 'primary'} first={!again} onClick={goOn}>
        {onward}
      </Button>
    </section>
  );
}
