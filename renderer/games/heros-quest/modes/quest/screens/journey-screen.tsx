import '../../../common/screens/fight.css';
import './journey.css';
import { type ReactElement, useState } from 'react';
import { capitalised } from '../../../../../core/words';
import type { TurnHost } from '../../../../../platform/hosted-mode';
import { useObserved } from '../../../../../platform/observable';
import { useSoundscape } from '../../../../../platform/soundscape';
import { Backdrop, Screen } from '../../../../../ui/components/screen';
import { classes } from '../../../../../ui/format';
import { usePace } from '../../../../../ui/pace';
import { CLASSES } from '../../../common/content/rule-sets';
import { Actions } from '../../../common/screens/actions';
import { Glade } from '../../../common/screens/glade';
import { HeroPlate } from '../../../common/screens/hero-plate';
import { LogPanel, useBot, usePause, Waiting } from '../../../common/screens/tray';
import { nightText } from '../../../common/text';
import { storedQuest } from '../../../documents';
import { FRENZY_ROUND, LEGS } from '../content/lands';
import type { Questing } from '../mode';
import { landOf } from '../rules/journey';
import { lastFightOf, MONSTERS_MOVE, monsterFightOf, positionOf } from '../rules/moves';
import { soundscapeOf } from '../rules/soundscape';
import type { Journey } from '../schema';
import { lessonFor } from '../text/lessons';
import { entryText, openingText } from '../text/story';
import { botJob } from '../workers/jobs';
import { sceneryOf } from './art';
import { Battlefield } from './battlefield';
import { DeedPicker } from './deed-picker';
import { DailyEnding, JourneyEnding } from './endings';
import { Campsite, HaltChoices } from './halt';

/** A last blow is watched for this long before the scene changes. */
const LINGER_MS = 1600;

function Heading({ journey, isDaily }: { journey: Journey; isDaily: boolean }): ReactElement {
  const { stage, leg } = journey;
  const lastFight = lastFightOf(journey);
  if (lastFight)
    return (
      <h1>
        The last fight <small>{` · Round ${lastFight.round}${nightText(lastFight.rules, lastFight.round)}`}</small>
      </h1>
    );
  const round = 'skirmish' in stage ? stage.skirmish.round : 0;
  const frenzy = round >= FRENZY_ROUND - 2 ? ` · Monsters hit 1 harder each round from ${FRENZY_ROUND}` : '';
  const fight = isDaily ? 'Daily encounter' : `Fight ${leg + 1} of ${LEGS}`;
  return (
    <h1>
      {landOf(journey).name}{' '}
      <small>{round > 0 ? ` · ${fight} · Round ${round}${frenzy}` : ` · ${leg} of ${LEGS} fights won`}</small>
    </h1>
  );
}

interface JourneyScreenProps {
  host: TurnHost<Questing>;
  leave(): void;
  /** For the daily encounter, which can be fought again. */
  again?(): void;
}

export function JourneyScreen({ host, leave, again }: JourneyScreenProps): ReactElement {
  const { journey: present, turn: waiting, entries, botView } = useObserved(host);
  const isNewcomer = useObserved(storedQuest).journeys.summaries.every(({ legsWon }) => legsWon === 0);
  const latest = entries.at(-1);
  const [watched, setWatched] = useState<Journey | null>(null);
  const lingers = watched !== present && (latest?.victory !== undefined || !waiting);
  const journey = (lingers && latest?.victory) || present;
  const turn = lingers ? null : waiting;

  usePace(lingers ? present : null, LINGER_MS, () => setWatched(present));
  usePace(turn === 'monster' ? present : null, usePause(), () => host.send(MONSTERS_MOVE));
  useSoundscape(soundscapeOf(journey));
  const askBotAgain = useBot(botJob, turn ? botView : null, host.send);

  const { stage, party, seats, movesMade } = journey;
  const [fight, lastFight] = [monsterFightOf(journey), lastFightOf(journey)];
  const isDaily = again !== undefined;
  const mover = turn === 'monster' ? null : turn;
  const person = mover && seats[mover].player === 'person';
  return (
    <>
      <Backdrop art={sceneryOf(landOf(journey))} />
      <Screen
        className="quest-match journey"
        back={{ label: isDaily ? 'Leave the encounter' : 'Leave the Quest', go: leave }}
      >
        <Heading journey={journey} isDaily={isDaily} />
        <div className="quest-plates">
          {CLASSES.map((hero) => (
            <HeroPlate
              key={hero}
              hero={hero}
              snapshot={party[hero].hero}
              player={seats[hero].player}
              isActive={turn === hero}
              glory={party[hero].renown.glory}
            />
          ))}
        </div>
        {fight && 'skirmish' in stage && (
          <Battlefield
            journey={journey}
            skirmish={stage.skirmish}
            fight={fight}
            happenings={latest?.happenings ?? []}
          />
        )}
        {lastFight && (
          <Glade frame={{ number: movesMade, position: positionOf(journey), events: latest?.events ?? [] }} />
        )}
        {mover && !fight && !lastFight && <Campsite journey={journey} chooser={mover} />}
        <div className="quest-tray">
          <section className="panel" aria-label="Actions">
            {person && fight && isNewcomer && journey.leg === 0 && (
              <small className="journey-lesson">{lessonFor(fight)}</small>
            )}
            {person && fight && <DeedPicker key={movesMade} journey={journey} fight={fight} play={host.send} />}
            {person && lastFight && <Actions key={movesMade} fight={lastFight} play={host.send} />}
            {person && !fight && !lastFight && <HaltChoices key={movesMade} journey={journey} choose={host.send} />}
            {mover && !person && <Waiting name={party[mover].hero.name} retry={askBotAgain} />}
            {turn === 'monster' && <h2 className="quest-waiting">The monsters move</h2>}
            {lingers && latest?.victory && <h2 className="quest-waiting">The way is clear!</h2>}
          </section>
          <LogPanel latest={present.movesMade} seed={journey.seed} title={capitalised(journey.difficulty)}>
            {entries.length === 0 && <p>{openingText(journey, isDaily)}</p>}
            {entries.map((entry) => (
              <p key={entry.before.movesMade} className={classes(entry.move === MONSTERS_MOVE && 'of-monsters')}>
                {entryText(entry)}
              </p>
            ))}
          </LogPanel>
        </div>
        {!lingers &&
          !turn &&
          (again ? (
            <DailyEnding journey={journey} leave={leave} again={again} />
          ) : (
            <JourneyEnding journey={journey} leave={leave} />
          ))}
      </Screen>
    </>
  );
}
