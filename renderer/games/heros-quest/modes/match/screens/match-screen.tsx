import '../../../common/screens/fight.css';
import { type ReactElement, useState } from 'react';
import { at } from '../../../../../core/lists';
import { capitalised } from '../../../../../core/words';
import type { TurnHost } from '../../../../../platform/hosted-mode';
import { useObserved } from '../../../../../platform/observable';
import { freshSeed } from '../../../../../platform/seed';
import { playSound } from '../../../../../platform/sound';
import { useSoundscape } from '../../../../../platform/soundscape';
import { Button, IconButton } from '../../../../../ui/components/button';
import { GLYPHS } from '../../../../../ui/components/icon';
import { Screen } from '../../../../../ui/components/screen';
import { usePace } from '../../../../../ui/pace';
import { CLASSES, RULE_SETS } from '../../../common/content/rule-sets';
import type { Frame } from '../../../common/rules/hero-fight';
import { HeroFight } from '../../../common/rules/hero-fight';
import { Actions } from '../../../common/screens/actions';
import { Glade } from '../../../common/screens/glade';
import { HeroPlate } from '../../../common/screens/hero-plate';
import { LogPanel, useBot, Waiting } from '../../../common/screens/tray';
import { soundOf } from '../../../common/sounds';
import { eventText, nightText } from '../../../common/text';
import type { Matching } from '../mode';
import type { Setup } from '../schema';
import { OPENING, replayText } from '../text';
import { botJob } from '../workers/jobs';
import { Summary } from './summary';

const SUMMARY_AFTER_MS = 1600;
const MOVES_IN_LOG = 150;
/** Classic has no nightfall, but its glade still grows dark by this round. */
const CLASSIC_DUSK = 25;

function Replay({ shown, last, show }: { shown: number; last: number; show(number: number): void }): ReactElement {
  return (
    <div className="row" data-use="repeats">
      <IconButton label="Previous move" icon={GLYPHS.back} onClick={() => show(Math.max(0, shown - 1))} />
      <input
        type="range"
        aria-label="Move"
        min={0}
        max={last}
        value={shown}
        onChange={({ target }) => show(target.valueAsNumber)}
      />
      <IconButton label="Next move" icon={GLYPHS.forward} autoFocus onClick={() => show(Math.min(last, shown + 1))} />
    </div>
  );
}

interface MatchScreenProps {
  host: TurnHost<Matching>;
  begin(setup: Setup): void;
  leave(): void;
}

export function MatchScreen({ host, begin, leave }: MatchScreenProps): ReactElement {
  const { match, frames, latest, botView } = useObserved(host);
  const { setup } = match;
  const rules = RULE_SETS[setup.rules];
  const bots = useBot(botJob, botView, host.send);
  const [afterwards, setAfterwards] = useState<'summary' | Frame | null>(latest.position.winner && 'summary');
  const frame = typeof afterwards === 'object' && afterwards ? afterwards : latest;
  const { position } = frame;
  const { winner } = latest.position;

  usePace(afterwards ? null : winner, SUMMARY_AFTER_MS, () => setAfterwards('summary'));
  const stepTo = (number: number): void => {
    setAfterwards(at(frames, number));
    playSound(at(frames, number).events.flatMap(soundOf));
  };

  const rematch = (
    <Button look="primary" first onClick={() => begin({ ...setup, seed: freshSeed() })}>
      Rematch
    </Button>
  );
  const darkness = Math.min(1, (position.round - 1) / (rules.nightfall ?? CLASSIC_DUSK));
  useSoundscape({ tension: winner ? 0 : darkness ** 3, ambience: 'fire' });
  return (
    <Screen className="quest-match" back={{ label: 'Leave the match', go: leave }}>
      <div className="quest-night" style={{ opacity: darkness }} />
      <h1>
        Round {position.round} <small>{nightText(rules, position.round)}</small>
      </h1>
      <div className="quest-plates">
        {CLASSES.map((hero) => (
          <HeroPlate
            key={hero}
            hero={hero}
            snapshot={position.heroes[hero]}
            player={setup.seats[hero].player}
            isActive={!position.winner && position.turn === hero}
          />
        ))}
      </div>
      <Glade frame={frame} />
      <div className="quest-tray">
        <section className="panel" aria-label="Actions">
          {!winner && setup.seats[position.turn].player === 'person' && (
            <Actions key={frame.number} fight={new HeroFight(rules, position)} play={host.send} />
          )}
          {!winner && setup.seats[position.turn].player !== 'person' && (
            <Waiting name={position.heroes[position.turn].name} {...bots} />
          )}
          {winner && frame === afterwards && (
            <>
              <h2 className="centred">{replayText(frame.number, latest.number)}</h2>
              <Replay shown={frame.number} last={latest.number} show={stepTo} />
              <div className="row">
                {rematch}
                <Button onClick={() => setAfterwards('summary')}>Summary</Button>
              </div>
            </>
          )}
        </section>
        <LogPanel latest={frame.number} seed={setup.seed} title={`${capitalised(setup.rules)} rules`}>
          {frames.slice(Math.max(0, frame.number - MOVES_IN_LOG), frame.number + 1).map(({ number, events }) => (
            <p key={number}>{number === 0 ? OPENING : events.map((event) => eventText(event, position)).join(' ')}</p>
          ))}
        </LogPanel>
      </div>
      {winner && afterwards === 'summary' && (
        <Summary
          position={position}
          winner={winner}
          events={frames.flatMap(({ events }) => events)}
          seed={setup.seed}
          onClose={() => setAfterwards(latest)}
          actions={
            <>
              {rematch}
              <Button onClick={() => setAfterwards(at(frames, 0))}>Step through</Button>
              <Button onClick={leave}>Change seats</Button>
            </>
          }
        />
      )}
    </Screen>
  );
}
