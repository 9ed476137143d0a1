import type { ReactElement, ReactNode } from 'react';
import { nameFault, seedFault } from '../../../core/entry';
import { capitalised } from '../../../core/words';
import { useObserved } from '../../../platform/observable';
import { typedOrFreshSeed } from '../../../platform/seed';
import { Button } from '../../../ui/components/button';
import { Choice, TextField } from '../../../ui/components/fields';
import { Screen } from '../../../ui/components/screen';
import { SeedField } from '../../../ui/components/seed-field';
import { CLASSES, type HeroClass, RULE_SET_NAMES, RULE_SETS } from '../common/content/rule-sets';
import { BOT_LEVELS, peopleIn } from '../common/rules/seats';
import { heroPicture } from '../common/screens/art';
import { BOT_NOTES, spanText, TALENTS } from '../common/text';
import { storedQuest } from '../documents';
import type { Setup } from '../modes/match/schema';
import { RULES_NOTES } from '../modes/match/text';
import { DIFFICULTY_NAMES } from '../modes/quest/content/lands';
import type { Start } from '../modes/quest/schema';
import { COMPANY_NOTES, DIFFICULTY_NOTES } from '../modes/quest/text/explanations';
import type { QuestDocument } from '../schema';

type Form = QuestDocument['form'];

const PLAYERS = (['person', ...BOT_LEVELS] as const).map((player) => [player, capitalised(player)] as const);
const COMPANIES = [
  ['friends', 'Friends'],
  ['solo', 'One player'],
] as const;

const edit = (fields: Partial<Form>): void =>
  void storedQuest.change({ form: { ...storedQuest.value.form, ...fields } });

function Seat({ hero, seats, rules }: { hero: HeroClass } & Pick<Form, 'seats' | 'rules'>): ReactElement {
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

const peopleAt = ({ seats }: Form): number => peopleIn(seats).length;

const isFaulty = ({ seed, seats }: Form): boolean =>
  seedFault(seed) !== null || peopleIn(seats).some((hero) => nameFault(seats[hero].name));

interface SeatingProps {
  title: string;
  /** Whose numbers the seats show. */
  rules: Form['rules'];
  back(): void;
  /** The mode's own choices. */
  children: ReactNode;
  /** What those choices mean. */
  note: string;
  actions: ReactNode;
}

/** The seats and the seed, which both modes share. */
function Seating({ title, rules, back, note, actions, children }: SeatingProps): ReactElement {
  const { form } = useObserved(storedQuest);
  return (
    <Screen className="quest-setup" back={{ label: 'Back to the crossroads', go: back }}>
      <h1 className="title">{title}</h1>
      <div className="row">
        {CLASSES.map((hero) => (
          <Seat key={hero} hero={hero} seats={form.seats} rules={rules} />
        ))}
      </div>
      <section className="quest-terms panel stack" aria-label={title}>
        <div className="row">
          {children}
          <SeedField value={form.seed} onChange={(seed) => edit({ seed })} />
        </div>
        <small className="centred">{note}</small>
        <div className="row">{actions}</div>
      </section>
    </Screen>
  );
}

interface QuestSetupProps {
  back(): void;
  setOut(start: Start): void;
  /** Takes up the unfinished journey. */
  travelOn: (() => void) | null;
}

export function QuestSetup({ back, setOut, travelOn }: QuestSetupProps): ReactElement {
  const { form, journeys } = useObserved(storedQuest);
  const { difficulty, isSolo } = journeys;
  const change = (fields: Partial<typeof journeys>): void =>
    void storedQuest.change({ journeys: { ...journeys, ...fields } });
  const actions = (
    <>
      {travelOn && (
        <Button look="primary" first onClick={travelOn}>
          Travel on
        </Button>
      )}
      <Button
        look={travelOn ? 'plain' : 'primary'}
        first={!travelOn}
        disabled={isFaulty(form)}
        onClick={() => setOut({ seats: form.seats, difficulty, isSolo, seed: typedOrFreshSeed(form.seed) })}
      >
        Set out
      </Button>
    </>
  );
  const company = peopleAt(form) > 1 && (isSolo ? 'solo' : 'friends');
  const note = `${DIFFICULTY_NOTES[difficulty]} ${company ? COMPANY_NOTES[company] : ''}`;
  return (
    <Seating title="The Quest" rules="balanced" note={note} back={back} actions={actions}>
      <Choice
        label="Difficulty"
        options={DIFFICULTY_NAMES.map((name) => [name, capitalised(name)])}
        value={difficulty}
        onChange={(next) => change({ difficulty: next })}
      />
      {company && (
        <Choice
          label="Who is playing"
          options={COMPANIES}
          value={company}
          onChange={(next) => change({ isSolo: next === 'solo' })}
        />
      )}
    </Seating>
  );
}

interface MatchSetupProps {
  back(): void;
  begin(setup: Setup): void;
  resume: (() => void) | null;
  /** Shows the last finished match again. */
  review: (() => void) | null;
}

export function MatchSetup({ back, begin, resume, review }: MatchSetupProps): ReactElement {
  const { form } = useObserved(storedQuest);
  const actions = (
    <>
      {resume && (
        <Button look="primary" first onClick={resume}>
          Continue
        </Button>
      )}
      <Button
        look={resume ? 'plain' : 'primary'}
        first={!resume}
        disabled={isFaulty(form)}
        onClick={() => begin({ ...form, seed: typedOrFreshSeed(form.seed) })}
      >
        {resume ? 'New match' : peopleAt(form) > 0 ? 'Begin the match' : 'Watch the bots'}
      </Button>
      {review && <Button onClick={review}>Last match</Button>}
    </>
  );
  return (
    <Seating title="A match" rules={form.rules} note={RULES_NOTES[form.rules]} back={back} actions={actions}>
      <Choice
        label="Rules"
        options={RULE_SET_NAMES.map((name) => [name, capitalised(name)])}
        value={form.rules}
        onChange={(rules) => edit({ rules })}
      />
    </Seating>
  );
}
