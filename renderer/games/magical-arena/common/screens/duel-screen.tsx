import './duel.css';
import type { ReactNode } from 'react';
import { type ReactElement, useEffect, useState } from 'react';
import type { TurnHost } from '../../../../platform/hosted-mode';
import { useObserved } from '../../../../platform/observable';
import { useSoundscape } from '../../../../platform/soundscape';
import { Button } from '../../../../ui/components/button';
import { Choice } from '../../../../ui/components/fields';
import { Screen } from '../../../../ui/components/screen';
import { useFocusFirst } from '../../../../ui/input/focus';
import { SPEEDS, usePace } from '../../../../ui/pace';
import { storedArena } from '../../documents';
import type { Duelling } from '../mode';
import { resultOf } from '../mode';
import { DRAW_REASON, headingOf, namesIn } from '../text';
import { DuelLog } from './duel-log';
import { OddsGraph } from './odds-graph';
import { DuelCorner, Opening, Throw } from './ring';
import { useOddsSoFar } from './use-odds';

export interface DuelProps {
  host: TurnHost<Duelling>;
  /** The same fighters, with new dice. */
  again: (() => void) | undefined;
  back(): void;
  /** Back to choosing numbers. */
  prepare(): void;
}

interface DuelScreenProps extends DuelProps {
  /** The name of the button that does `prepare`. */
  onward: string;
  /** Side B's picture. */
  rival: string;
  isTense?: boolean;
  /** In place of the last throw. */
  ending?: ReactNode;
  children?: ReactNode;
}

const TURN_MS = { slow: 1800, normal: 950, fast: 160 };

export function DuelScreen(props: DuelScreenProps): ReactElement {
  const { host, again, back, prepare, onward, rival, isTense = false, ending, children } = props;
  const { speed } = useObserved(storedArena);
  const state = useObserved(host);
  const { setup, duel, turnsShown: turns } = state;
  const [running, setRunning] = useState(false);
  const odds = useOddsSoFar(duel, turns);

  const [names, result] = [namesIn(setup), resultOf(state)];
  const roll = (): void => host.send({ type: 'roll' });
  useSoundscape({ tension: Number(isTense && !result), ambience: 'crowd' });
  usePace(running && !result ? turns : null, TURN_MS[speed], roll);
  // A stalemate is a draw before a die is thrown, so there is nothing to wait for.
  useEffect(() => (duel.length === 0 ? host.send({ type: 'skip' }) : undefined), [host, duel]);

  return (
    <Screen className="arena-fight" back={{ label: 'Leave the fight', go: back }}>
      <DuelCorner side="a" name={names.a} figure="player-a" duel={duel} turns={turns} />
      <div className="arena-centre">
        <h1 role="status">{headingOf(state)}</h1>
        {children}
        <div key={turns}>
          {result === 'draw' && <p className="arena-notice">{DRAW_REASON}</p>}
          {!result && turns === 0 && <Opening duel={duel} names={names} />}
          {ending ?? (turns > 0 && <Throw turn={duel.turn(turns)} builds={duel.builds} />)}
        </div>
      </div>
      <DuelCorner side="b" name={names.b} figure={rival} duel={duel} turns={turns} />

      <DuelLog duel={duel} turns={turns} names={names} seed={setup.seed} />
      {result ? (
        <Afterwards onward={onward} goOn={prepare} again={result === 'draw' ? undefined : again} />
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
