import '../screens/match.css';
import './journey.css';
import { type ReactElement, useState } from 'react';
import { capitalised } from '../../../core/words';
import type { Host } from '../../../platform/host';
import { useObserved } from '../../../platform/observable';
import { useSoundscape } from '../../../platform/soundscape';
import { Backdrop, Screen } from '../../../ui/components/screen';
import { classes } from '../../../ui/format';
import { usePace } from '../../../ui/pace';
import { FRENZY_ROUND, LEGS } from '../content/lands';
import { CLASSES } from '../content/rule-sets';
import { storedQuest } from '../documents';
import { landOf } from '../journey/journey';
import { encounterOf, finaleOf, MONSTERS_MOVE, positionOf } from '../journey/moves';
import { soundscapeOf } from '../journey/soundscape';
import type { Journey } from '../journey/stored';
import { Actions } from '../screens/actions';
import { pictureOf } from '../screens/art';
import { Glade } from '../screens/glade';
import { HeroPlate } from '../screens/hero-plate';
import { LogPanel, useBot, usePause, Waiting } from '../screens/tray';
import { nightText } from '../screens/wording';
import type { JourneySession } from '../session/journey';
import { travellerJob } from '../workers/jobs';
import { Battlefield } from './battlefield';
import { DeedPicker } from './deed-picker';
import { DailyEnding, JourneyEnding } from './endings';
import { Campsite, HaltChoices } from './halt';
import { lessonFor } from './lesson';
import { entryText } from './wording';

/** A last blow is watched for this long before the scene changes. */
const LINGER_MS = 1600;

function Heading({ journey, isDaily }: { journey: Journey; isDaily: boolean }): ReactElement {
  const { stage, leg } = journey;
  const finale = finaleOf(journey);
  if (finale)
    return (
      <h1>
        The last fight <small>{` · Round ${finale.round}${nightText(finale.rules, finale.round)}`}</small>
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
  host: Host<JourneySession>;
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
  const askBotAgain = useBot(travellerJob, turn ? botView : null, host.send);

  const { stage, party, seats, movesMade } = journey;
  const [encounter, finale] = [encounterOf(journey), finaleOf(journey)];
  const isDaily = again !== undefined;
  const mover = turn === 'monster' ? null : turn;
  const person = mover && seats[mover].player === 'person';
  return (
    <>
      <Backdrop art={pictureOf(landOf(journey).scenery)} />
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
        {encounter && 'skirmish' in stage && (
          <Battlefield
            journey={journey}
            skirmish={stage.skirmish}
            encounter={encounter}
            happenings={latest?.happenings ?? []}
          />
        )}
        {finale && <Glade frame={{ number: movesMade, position: positionOf(journey), events: latest?.events ?? [] }} />}
        {mover && !encounter && !finale && <Campsite journey={journey} chooser={mover} />}
        <div className="quest-tray">
          <section className="panel" aria-label="Actions">
            {person && encounter && isNewcomer && journey.leg === 0 && (
              <small className="journey-lesson">{lessonFor(encounter)}</small>
            )}
            {person && encounter && (
              <DeedPicker key={movesMade} journey={journey} encounter={encounter} play={host.send} />
            )}
            {person && finale && <Actions key={movesMade} fight={finale} play={host.send} />}
            {person && !encounter && !finale && <HaltChoices key={movesMade} journey={journey} choose={host.send} />}
            {mover && !person && <Waiting name={party[mover].hero.name} retry={askBotAgain} />}
            {turn === 'monster' && <h2 className="quest-waiting">The monsters move</h2>}
            {lingers && latest?.victory && <h2 className="quest-waiting">The way is clear!</h2>}
          </section>
          <LogPanel latest={present.movesMade} seed={journey.seed} title={capitalised(journey.difficulty)}>
            {entries.length === 0 && (
              <p>
                {isDaily
                  ? 'You move all three heroes, who have no health potion left. Win, with all the glory that you can.'
                  : movesMade === 0
                    ? 'Three rivals set out together.'
                    : 'The journey goes on.'}
              </p>
            )}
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
