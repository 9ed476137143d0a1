import type { ReactElement } from 'react';
import { nameFault, seedFault } from '../../../core/entry';
import { capitalised } from '../../../core/words';
import { useObserved } from '../../../platform/observable';
import { typedOrFreshSeed } from '../../../platform/seed';
import { Button } from '../../../ui/components/button';
import { Choice, TextField } from '../../../ui/components/fields';
import { Screen } from '../../../ui/components/screen';
import { SeedField } from '../../../ui/components/seed-field';
import { CLASSES, type HeroClass, RULE_SET_NAMES, RULE_SETS } from '../content/rule-sets';
import { BOT_LEVELS, type QuestDocument, type Setup } from '../contract';
import { storedQuest } from '../documents';
import { figureOf } from './art';
import { spanText } from './wording';

type Form = QuestDocument['form'];

const PLAYERS = (['person', ...BOT_LEVELS] as const).map((player) => [player, capitalised(player)] as const);
const TALENTS: Record<HeroClass, string> = {
  ranger: 'Strikes first, from a quiver',
  mage: 'Buys a truce by healing',
  barbarian: 'Rage doubles a blow',
};
const BOT_NOTES = {
  easy: 'A bot that acts on a whim.',
  normal: 'A bot with good habits.',
  hard: 'A bot that thinks ahead.',
};

const edit = (fields: Partial<Form>): void =>
  void storedQuest.change({ form: { ...storedQuest.value.form, ...fields } });

function Seat({ hero, form: { seats, rules } }: { hero: HeroClass; form: Form }): ReactElement {
  const seat = seats[hero];
  const { health, energy } = RULE_SETS[rules][hero];
  const change = (fields: Partial<typeof seat>): void => edit({ seats: { ...seats, [hero]: { ...seat, ...fields } } });
  return (
    <section className="quest-seat" aria-label={capitalised(hero)}>
      <img src={figureOf(hero)} alt="" />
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
  goHome(): void;
  begin(setup: Setup): void;
  resume: (() => void) | null;
  /** Shows the last finished match again. */
  review: (() => void) | null;
}

export function SetupScreen({ goHome, begin, resume, review }: SetupProps): ReactElement {
  const { form } = useObserved(storedQuest);
  const people = Object.values(form.seats).filter(({ player }) => player === 'person');
  const isFaulty = seedFault(form.seed) !== null || people.some(({ name }) => nameFault(name));
  return (
    <Screen className="quest-setup" back={{ label: 'Back to the hall', go: goHome }}>
      <h1 className="title">Hero’s Quest</h1>
      <div className="row">
        {CLASSES.map((hero) => (
          <Seat key={hero} hero={hero} form={form} />
        ))}
      </div>
      <div className="panel row">
        <Choice
          label="Rules"
          options={RULE_SET_NAMES.map((name) => [name, capitalised(name)])}
          value={form.rules}
          onChange={(rules) => edit({ rules })}
        />
        <SeedField value={form.seed} onChange={(seed) => edit({ seed })} />
        {review && <Button onClick={review}>Last match</Button>}
        {resume && (
          <Button look="primary" first onClick={resume}>
            Continue
          </Button>
        )}
        <Button
          look={resume ? 'plain' : 'primary'}
          first={!resume}
          disabled={isFaulty}
          onClick={() => begin({ ...form, seed: typedOrFreshSeed(form.seed) })}
        >
          {resume ? 'New match' : people.length > 0 ? 'Begin the match' : 'Watch the bots'}
        </Button>
      </div>
    </Screen>
  );
}
