import '../../../common/screens/fight.css';
import './journey.css';
import { type ReactElement, useState } from 'react';
import { capitalised } from '../../../../../core/words';
import type { TurnHost } from '../../../../../platform/hosted-mode';
import { useObserved } from '../../../../../platform/observable';
import { useSoundscape } from '../../../../../platform/soundscape';
import { Button } from '../../../../../ui/components/button';
import { Backdrop, Screen } from '../../../../../ui/components/screen';
import { classes } from '../../../../../ui/format';
import { useShortcuts } from '../../../../../ui/input/keys';
import { usePace } from '../../../../../ui/pace';
import { useHelpTopic } from '../../../common/screens/help-topic';
import { LogPanel, Waiting } from '../../../common/screens/tray';
import { storedQuest } from '../../../documents';
import type { Questing } from '../mode';
import { isHeroClass } from '../rules/adventurer';
import { chooserOf } from '../rules/choices';
import { deedsFor } from '../rules/deeds';
import { fightOf } from '../rules/fight';
import type { KnownMove } from '../rules/kit';
import { landOf } from '../rules/road';
import { soundscapeOf } from '../rules/soundscape';
import type { Journey } from '../schema';
import { DAILY_OPENING } from '../text/daily';
import { headingOf } from '../text/heading';
import { lessonFor } from '../text/lessons';
import { entriesOf, entryText, FIRST_ENTRY, WAY_IS_CLEAR } from '../text/log';
import { nameIn } from '../text/names';
import { linesAbout, spoken } from '../text/voices';
import { sceneOf } from './art';
import { DeedPicker } from './deed-picker';
import { Campsite, HaltChoices } from './halt';
import { SIGNS } from './icons';
import { type Aims, Stage } from './stage';
import { DailyEnding, JourneyEnding } from './story-dialogs';
import { useOthersMoves } from './use-others-moves';

/** The last blow is watched for this long before the ending is told. */
const LINGER_MS = 1600;
/** Moves follow each other sooner than one can be acted out, so this many overlap. */
const MOVES_ACTED = 3;

function JourneyLog({ journey, isDaily }: { journey: Journey; isDaily: boolean }): ReactElement {
  const entries = entriesOf(journey);
  return (
    <LogPanel latest={journey.movesMade} seed={isDaily ? null : journey.seed} title={capitalised(journey.difficulty)}>
      {entries.length === 0 && <p>{isDaily ? DAILY_OPENING : FIRST_ENTRY}</p>}
      {entries.map((entry) => (
        <p key={entry.number} className={classes(entry.mover && !isHeroClass(entry.mover) && 'of-monsters')}>
          {entryText(journey, entry.happenings)}
          {linesAbout(journey, [entry]).map((line) => (
            <i key={line.who}> {spoken(journey, line)}</i>
          ))}
        </p>
      ))}
    </LogPanel>
  );
}

interface JourneyScreenProps {
  host: TurnHost<Questing>;
  leave(): void;
  /** For the daily encounter, which can be fought again. */
  again?(): void;
}

export function JourneyScreen({ host, leave, again }: JourneyScreenProps): ReactElement {
  const state = useObserved(host);
  const { journey, turn, botView, canUndo } = state;
  const { movesMade, leg } = journey;
  const isDaily = again !== undefined;
  const isNewcomer = useObserved(storedQuest).journeys.summaries.every(({ legsWon }) => legsWon === 0);
  const [hasLingered, setHasLingered] = useState(false);
  const [aimed, setAimed] = useState<{ journey: Journey; move: KnownMove | null } | null>(null);
  const [takenUpAt] = useState(movesMade);

  const { skip, retry } = useOthersMoves(state, host.send);
  const takeBack = (): void => void host.send({ type: 'undo' });
  useShortcuts({ u: takeBack });
  usePace(turn ? null : journey, LINGER_MS, () => setHasLingered(true));
  useHelpTopic(isDaily ? 'encounter' : 'quest');
  useSoundscape(soundscapeOf(journey));

  const [fight, chooser] = [fightOf(journey), chooserOf(journey)];
  const isPersons = isHeroClass(turn) && !botView;
  const picking = isPersons && !chooser ? fight : null;
  const aiming = aimed?.journey === journey ? aimed.move : null;
  const deeds = picking && aiming ? deedsFor(picking, picking.hero, aiming) : [];
  const aims: Aims = Object.fromEntries(deeds.map((deed) => [deed.target, () => host.send(deed)]));
  const acted = entriesOf(journey).filter(({ number }) => number > Math.max(takenUpAt, movesMade - MOVES_ACTED));
  const { title, detail } = headingOf(journey, isDaily);
  return (
    <>
      <Backdrop art={sceneOf(landOf(journey).scenery)} />
      <Screen className="journey" back={{ label: isDaily ? 'Leave the encounter' : 'Leave the Quest', go: leave }}>
        <h1>
          {title} <small>· {detail}</small>
        </h1>
        {picking && isNewcomer && leg === 0 && <p className="journey-lesson">{lessonFor(picking)}</p>}
        <Stage journey={journey} fight={fight} turn={turn} entries={acted} aims={aims}>
          {chooser && !fight && <Campsite journey={journey} chooser={chooser} />}
        </Stage>
        <div className="quest-tray">
          <section className="panel" aria-label="Actions">
            {picking && (
              <DeedPicker
                key={movesMade}
                journey={journey}
                fight={picking}
                aiming={aiming}
                aim={(move) => setAimed({ journey, move })}
                play={host.send}
              />
            )}
            {isPersons && chooser && (
              <HaltChoices key={movesMade} journey={journey} chooser={chooser} choose={host.send} />
            )}
            {turn && retry && <Waiting name={nameIn(journey, turn)} skip={skip} retry={retry} />}
            {turn && !isPersons && !retry && (
              <div className="journey-narration">
                {fight?.isOver && <h2>{WAY_IS_CLEAR}</h2>}
                <p aria-hidden>{entryText(journey, journey.log.at(-1) ?? [])}</p>
                <Button look="small" autoFocus data-use="skips" onClick={skip}>
                  Skip
                </Button>
              </div>
            )}
          </section>
          <JourneyLog journey={journey} isDaily={isDaily} />
        </div>
        {canUndo && (
          <Button
            look="small"
            className="journey-undo"
            icon={SIGNS.undo}
            aria-label="Take back"
            data-tip="Take back the last move (U)"
            onClick={takeBack}
          />
        )}
        {hasLingered &&
          (again ? (
            <DailyEnding journey={journey} leave={leave} again={again} />
          ) : (
            <JourneyEnding journey={journey} leave={leave} />
          ))}
      </Screen>
    </>
  );
}
