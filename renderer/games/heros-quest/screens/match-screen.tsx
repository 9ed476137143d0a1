import './match.css';
import { type ReactElement, useEffect, useState } from 'react';
import { at } from '../../../core/lists';
import { capitalised, isolated } from '../../../core/words';
import { useStored } from '../../../platform/documents';
import { freshSeed } from '../../../platform/seed';
import { delayed, playSound, SOUNDS, type Sound } from '../../../platform/sound';
import { Button, IconButton } from '../../../ui/components/button';
import { Choice } from '../../../ui/components/fields';
import { GLYPHS } from '../../../ui/components/icon';
import { Log } from '../../../ui/components/log';
import { Screen } from '../../../ui/components/screen';
import { SPEEDS, usePace } from '../../../ui/pace';
import { CLASSES, RULE_SETS, type RuleSet } from '../content/rule-sets';
import { storedQuest } from '../documents';
import { coldIn, Fight } from '../rules/fight';
import type { Frame } from '../rules/match';
import type { QuestEvent } from '../rules/moves';
import type { Setup } from '../rules/stored';
import { Actions } from './actions';
import { Glade } from './glade';
import { HeroPlate } from './hero-plate';
import { Summary } from './summary';
import { type Match, useMatch } from './use-match';
import { eventText } from './wording';

const SUMMARY_AFTER_MS = 1600;
const MOVES_IN_LOG = 150;
/** Classic has no nightfall, but its glade still grows dark by this round. */
const CLASSIC_DUSK = 25;

function soundOf(event: QuestEvent): Sound {
  if (event.type === 'attacked')
    return [...SOUNDS.dice, ...delayed(event.damage > 0 ? SOUNDS.hit : SOUNDS.swish, 0.35)];
  if (event.type === 'fell' || event.type === 'chilled')
    return delayed(event.type === 'fell' ? SOUNDS.hit : SOUNDS.swish, 0.6);
  return event.type === 'won' ? delayed(SOUNDS.win, 0.8) : SOUNDS.chime;
}

function nightText(rules: RuleSet, round: number): string {
  if (rules.nightfall === null) return '';
  return round < rules.nightfall
    ? ` · Night falls in round ${rules.nightfall}`
    : ` · The cold takes ${coldIn(rules, round)} a turn`;
}

function Replay({ shown, last, show }: { shown: number; last: number; show(number: number): void }): ReactElement {
  return (
    <div className="row">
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

export function MatchScreen({
  start,
  begin,
  leave,
}: {
  start: Match;
  begin(setup: Setup): void;
  leave(): void;
}): ReactElement {
  const { setup } = start;
  const rules = RULE_SETS[setup.rules];
  const { speed } = useStored(storedQuest);
  const { frames, frame: latest, play } = useMatch(start);
  const [afterwards, setAfterwards] = useState<'summary' | Frame | null>(null);
  const frame = typeof afterwards === 'object' && afterwards ? afterwards : latest;
  const { position } = frame;
  const { winner } = latest.position;

  usePace(afterwards ? null : winner, SUMMARY_AFTER_MS, () => setAfterwards('summary'));
  useEffect(() => playSound(frame.events.flatMap(soundOf)), [frame]);

  const rematch = (
    <Button look="primary" first onClick={() => begin({ ...setup, seed: freshSeed() })}>
      Rematch
    </Button>
  );
  const darkness = Math.min(1, (position.round - 1) / (rules.nightfall ?? CLASSIC_DUSK));
  return (
    <Screen className="quest-match" back={{ label: 'Leave the match', go: leave }}>
      <div className="quest-night" style={{ opacity: darkness }} />
      <h1>
        Round {position.round} <small>{nightText(rules, position.round)}</small>
      </h1>
      <div className="quest-plates">
        {CLASSES.map((hero) => (
          <HeroPlate key={hero} hero={hero} position={position} setup={setup} />
        ))}
      </div>
      <Glade frame={frame} />
      <div className="quest-tray">
        <section className="panel" aria-label="Actions">
          {!winner && setup.seats[position.turn].player === 'person' && (
            <Actions key={frame.number} fight={new Fight(rules, position)} play={play} />
          )}
          {!winner && setup.seats[position.turn].player !== 'person' && (
            <h2 className="quest-waiting">{isolated(position.heroes[position.turn].name)} is choosing…</h2>
          )}
          {winner && frame === afterwards && (
            <>
              <h2 className="centred">{`Move ${frame.number} of ${latest.number}`}</h2>
              <Replay shown={frame.number} last={latest.number} show={(number) => setAfterwards(at(frames, number))} />
              <div className="row">
                {rematch}
                <Button onClick={() => setAfterwards('summary')}>Summary</Button>
              </div>
            </>
          )}
        </section>
        <section className="panel" aria-label="Log">
          <Log label="What has happened" latest={frame.number}>
            {frames.slice(Math.max(0, frame.number - MOVES_IN_LOG), frame.number + 1).map(({ number, events }) => (
              <p key={number}>
                {number === 0
                  ? 'The stats are rolled. The last hero standing wins.'
                  : events.map((event) => eventText(event, position)).join(' ')}
              </p>
            ))}
          </Log>
          <footer className="setting">
            <Choice
              label="Speed"
              hideLabel
              options={SPEEDS}
              value={speed}
              onChange={(next) => void storedQuest.change({ speed: next })}
            />
            <small title={`${capitalised(setup.rules)} rules`}>Seed {setup.seed}</small>
          </footer>
        </section>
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
