import type { ReactElement } from 'react';
import { nameFault, seedFault } from '../../../core/entry';
import { capitalised } from '../../../core/words';
import { useObserved } from '../../../platform/observable';
import { typedOrFreshSeed } from '../../../platform/seed';
import { Button } from '../../../ui/components/button';
import { Choice, TextField } from '../../../ui/components/fields';
import { Screen } from '../../../ui/components/screen';
import { SeedField } from '../../../ui/components/seed-field';
import { CLASSES, type HeroClass, RULE_SET_NAMES, RULE_SETS } from '../common/content/rule-sets';
import { BOT_LEVELS } from '../common/rules/seats';
import { heroPicture } from '../common/screens/art';
import { BOT_NOTES, spanText, TALENTS } from '../common/text';
import type { QuestDocument } from '../contract';
import { storedQuest } from '../documents';
import type { Setup } from '../modes/match/schema';
import { MATCH_INVITATION } from '../modes/match/text';
import { DIFFICULTY_NAMES } from '../modes/quest/content/lands';
import type { Start } from '../modes/quest/schema';
import { QUEST_INVITATION } from '../modes/quest/text/explanations';
import type { ModeName } from './menu';

type Form = QuestDocument['form'];

const PLAYERS = (['person', ...BOT_LEVELS] as const).map((player) => [player, capitalised(player)] as const);
const COMPANIES = [
  ['friends', 'Friends'],
  ['solo', 'One player'],
] as const;

const edit = (fields: Partial<Form>): void =>
  void storedQuest.change({ form: { ...storedQuest.value.form, ...fields } });

function Seat({ hero, form: { seats, rules } }: { hero: HeroClass; form: Form }): ReactElement {
  const seat = seats[hero];
  const { health, energy } = RULE_SETS[rules][hero];
  const change = (fields: Partial<typeof seat>): void => edit({ seats: { ...seats, [hero]: { ...seat, ...fields } } });
  return (
    <section className="quest-seat" aria-label={capitalised(hero)}>
      <img src={heroPicture(hero)} alt="" />
      <div className="panel">
        <h2>{capitalised(hero)}</h2>
        <small>
          {TALENTS[hero]}
          <br />
          {spanText(health)} health, {spanText(energy)} energy
        </small>
        <Choice
          label={`Who plays the ${capitalised(hero)}`}
          hideLabel
          options={PLAYERS}
          value={seat.player}
          onChange={(player) => change({ player })}
        />
        {seat.player === 'person' ? (
          <TextField
            className="inline"
            label="Name"
            placeholder={capitalised(hero)}
            value={seat.name}
            error={nameFault(seat.name)}
            onChange={(name) => change({ name })}
          />
        ) : (
          <p>{BOT_NOTES[seat.player]}</p>
        )}
      </div>
    </section>
  );
}

interface SetupProps {
  /** The one that the player came for, which has the focus. */
  mode: ModeName;
  back(): void;
  begin(setup: Setup): void;
  setOut(start: Start): void;
  /** Takes up the unfinished journey. */
  travelOn: (() => void) | null;
  resume: (() => void) | null;
  /** Shows the last finished match again. */
  review: (() => void) | null;
}

export function SetupScreen({ mode, back, begin, setOut, travelOn, resume, review }: SetupProps): ReactElement {
  const { form, journeys } = useObserved(storedQuest);
  const people = Object.values(form.seats).filter(({ player }) => player === 'person');
  const isFaulty = seedFault(form.seed) !== null || people.some(({ name }) => nameFault(name));
  return (
    <Screen className="quest-setup" back={{ label: 'Back to the crossroads', go: back }}>
      <h1 className="title">Hero’s Quest</h1>
      <div className="row">
        {CLASSES.map((hero) => (
          <Seat key={hero} hero={hero} form={form} />
        ))}
      </div>
      <div className="quest-modes">
        <section className="panel" aria-label="The Quest">
          <div className="row">
            <h2>The Quest {people.length < 2 && <small>{QUEST_INVITATION}</small>}</h2>
            {people.length > 1 && (
              <Choice
                label="Who is playing"
                hideLabel
                options={COMPANIES}
                value={journeys.isSolo ? 'solo' : 'friends'}
                onChange={(company) =>
                  void storedQuest.change({ journeys: { ...journeys, isSolo: company === 'solo' } })
                }
              />
            )}
          </div>
          <div className="row">
            <Choice
              label="Difficulty"
              hideLabel
              options={DIFFICULTY_NAMES.map((name) => [name, capitalised(name)])}
              value={journeys.difficulty}
              onChange={(difficulty) => void storedQuest.change({ journeys: { ...journeys, difficulty } })}
            />
            {travelOn && (
              <Button look="primary" first={mode === 'quest'} onClick={travelOn}>
                Travel on
              </Button>
            )}
            <Button
              look={mode === 'quest' && !travelOn ? 'primary' : 'plain'}
              first={mode === 'quest' && !travelOn}
              disabled={isFaulty}
              onClick={() =>
                setOut({
                  seats: form.seats,
                  difficulty: journeys.difficulty,
                  isSolo: journeys.isSolo,
                  seed: typedOrFreshSeed(form.seed),
                })
              }
            >
              Set out
            </Button>
          </div>
        </section>
        <section className="panel" aria-label="A match">
          <h2>
            A match <small>{MATCH_INVITATION}</small>
          </h2>
          <div className="row">
            <Choice
              label="Rules"
              hideLabel
              options={RULE_SET_NAMES.map((name) => [name, capitalised(name)])}
              value={form.rules}
              onChange={(rules) => edit({ rules })}
            />
            {review && <Button onClick={review}>Last match</Button>}
            {resume && (
              <Button look="primary" first={mode === 'match'} onClick={resume}>
                Continue
              </Button>
            )}
            <Button
              look={mode === 'match' && !resume ? 'primary' : 'plain'}
              first={mode === 'match' && !resume}
              disabled={isFaulty}
              onClick={() => begin({ ...form, seed: typedOrFreshSeed(form.seed) })}
            >
              {resume ? 'New match' : people.length > 0 ? 'Begin the match' : 'Watch the bots'}
            </Button>
          </div>
        </section>
        <div className="panel">
          <SeedField value={form.seed} onChange={(seed) => edit({ seed })} />
        </div>
      </div>
    </Screen>
  );
}
