import { capitalised, counted, isolated } from '../../../core/words';
import type { HeroClass, RuleSet, Span } from './content/rule-sets';
import { chancesOf, facesDealing } from './rules/chances';
import type { Hero } from './rules/hero';
import { coldIn, type HeroFight, type Position, rehearsed } from './rules/hero-fight';
import type { Dice, FightEvent, Move, Refusal } from './rules/moves';

export const WEAPONS: Record<HeroClass, { name: string; order: string; deed: string; gain: string }> = {
  ranger: { name: 'Bow', order: 'Shoot', deed: 'shoots at', gain: 'energy' },
  mage: { name: 'Fireball', order: 'Burn', deed: 'hurls fire at', gain: 'energy' },
  barbarian: { name: 'Axe', order: 'Chop', deed: 'swings at', gain: 'rage' },
};

export const spanText = ([least, most]: Span): string => (least === most ? String(least) : `${least}–${most}`);
const percent = (faces: number): string => `${faces * 5}%`;

/** The class comes before a player's name, which may be cut short, or be shared. */
export function titleOf({ hero, heroes }: HeroFight, move: Move): string {
  if (!('target' in move))
    return move.type === 'pick-up-arrows' ? 'Pick up arrows' : capitalised(move.type.replace('-', ' '));
  if (move.target === hero.heroClass) return 'Heal yourself';
  const [role, { name }] = [capitalised(move.target), heroes[move.target]];
  const verb = move.type === 'heal' ? 'Heal' : WEAPONS[hero.heroClass].order;
  return name === role ? `${verb} ${role}` : `${verb} ${role}: ${isolated(name)}`;
}

export interface Offer {
  brief: string;
  /** The exact chances. */
  detail: string;
}

function attackOffer(fight: HeroFight, move: Move, target: Hero): Offer {
  const { hero, rules } = fight;
  const bands = chancesOf(rules[hero.heroClass].attack, hero.force).map(({ name, faces, damage, upTo }) => {
    const blow = rehearsed(fight, move, () => upTo);
    const gain = blow?.type === 'attacked' && blow.gain > 0 ? ` (+${blow.gain} ${WEAPONS[hero.heroClass].gain})` : '';
    return `${percent(faces)} ${name}${damage > 0 ? ` for ${damage}` : ''}${gain}`;
  });
  const felling = facesDealing(rules, hero, target.health);
  return {
    brief: felling > 0 ? `${percent(felling)} to fell` : `${percent(facesDealing(rules, hero, 1))} to hit`,
    detail: `${hero.force > 1 ? 'Full rage! ' : hero.heroClass === 'ranger' ? 'One arrow: ' : ''}${bands.join(' · ')}`,
  };
}

/** For a move that is allowed. Amounts are what would really be gained, so they shrink near the top. */
export function offerOf(fight: HeroFight, move: Move): Offer {
  const { hero, rules } = fight;
  const gained = (what: 'health' | 'energy' | 'amount' | 'arrows'): Span => {
    const amount = (face: Dice['between']): number => Number(Reflect.get(rehearsed(fight, move, face) ?? {}, what));
    return [amount(Math.min), amount(Math.max)];
  };
  const chances = (real: Span, rolled: Span): string => {
    if (real[1] < rolled[1]) return ', which reaches the most';
    return real[0] === real[1] ? '' : ', each amount as likely';
  };

  switch (move.type) {
    case 'attack':
      return attackOffer(fight, move, fight.heroes[move.target]);
    case 'heal': {
      const [isSelf, health] = [move.target === hero.heroClass, gained('health')];
      return {
        brief: `+${spanText(health)}${isSelf ? ' health' : ', truce'}`,
        detail: `Restores ${spanText(health)} health${chances(health, rules.heal)}.${isSelf ? '' : ' They cannot attack you on their next turn.'}`,
      };
    }
    case 'pick-up-arrows': {
      const { value, most } = hero.snapshot().special;
      const found = gained('arrows');
      return {
        brief: `+${spanText(found)} ${found[1] === 1 ? 'arrow' : 'arrows'}`,
        detail: `Finds ${spanText(found)} of the ${counted(most - value, 'missing arrow')}${chances(found, found)}.`,
      };
    }
    case 'rest': {
      const [health, energy] = [gained('health'), gained('energy')];
      return {
        brief: `+${spanText(energy)} energy`,
        detail: `Restores ${spanText(health)} health${chances(health, rules.rest.health)}; and ${spanText(energy)} energy${chances(energy, rules.rest.energy)}.`,
      };
    }
    default: {
      const potion = move.type === 'health-potion' ? 'health' : 'energy';
      const [[amount], worth] = [gained('amount'), hero.potionWorth(potion)];
      return {
        brief: `+${amount} ${potion}`,
        detail: `Restores ${amount} ${potion}.${amount < worth ? ` It would give ${worth} if you were lower.` : ''}`,
      };
    }
  }
}

export function eventText(event: FightEvent, { heroes }: Position): string {
  const nameOf = (hero: HeroClass): string => isolated(heroes[hero].name);
  const name = nameOf(event.hero);
  switch (event.type) {
    case 'attacked': {
      const { deed, gain } = WEAPONS[event.hero];
      const result =
        event.band === 'miss'
          ? event.damage > 0
            ? `a scratch for ${event.damage}`
            : 'a miss'
          : `${event.band === 'graze' ? 'a graze' : `a ${event.band} hit`} for ${event.damage}`;
      return `${name} ${deed} ${nameOf(event.target)}${event.doubled ? ' in full rage' : ''} and rolls ${event.roll}: ${result}${event.gain > 0 ? ` (+${event.gain} ${gain})` : ''}.`;
    }
    case 'healed':
      return event.target === event.hero
        ? `${name} heals ${event.health} health.`
        : `${name} heals ${nameOf(event.target)} for ${event.health}, and a truce binds them.`;
    case 'rested':
      return `${name} rests: +${event.health} health, +${event.energy} energy.`;
    case 'drank':
      return `${name} drinks a potion: +${event.amount} ${event.potion}.`;
    case 'gathered':
      return `${name} picks up ${counted(event.arrows, 'arrow')}.`;
    case 'chilled':
      return `The night’s cold takes ${event.damage} from ${name}.`;
    case 'fell':
      return `${name} falls.`;
    case 'won':
      return `${name} is the mightiest hero!`;
  }
}

export function nightText(rules: RuleSet, round: number): string {
  if (rules.nightfall === null) return '';
  return round < rules.nightfall
    ? ` · Night falls in round ${rules.nightfall}`
    : ` · The cold takes ${coldIn(rules, round)} a turn`;
}

export const BOT_FAILED = 'The bot could not choose a move.';

const REFUSALS: Record<Exclude<Refusal, 'target-fallen'>, string> = {
  'no-health-potion': 'You have none left.',
  'no-energy-potion': 'You have none left.',
  'no-energy': 'No energy: rest first.',
  'health-full': 'Health is already full.',
  'energy-full': 'Energy is already full.',
  'own-target': 'A hero cannot attack themself.',
  allied: 'A truce forbids it.',
  'quiver-empty': 'The quiver is empty.',
  'quiver-full': 'The quiver is full.',
  'not-the-mage': 'Only the Mage can heal.',
  'not-the-ranger': 'Only the Ranger has arrows.',
  'only-the-axe': 'The Barbarian has only the axe.',
  over: 'The match is over.',
};

export const refusalText = (refusal: Refusal, target: Hero): string =>
  refusal === 'target-fallen' ? `${isolated(target.name)} has fallen.` : REFUSALS[refusal];

/** For How to play. */
export const LESSONS = {
  ranger: 'Moves first. A good shot wins back energy, but each takes an arrow, and they must be picked up.',
  mage: 'Heals anyone. A rival so healed cannot attack the Mage on their next turn.',
  barbarian: 'Every swing builds rage. One begun at full rage deals double damage.',
};

export const TALENTS: Record<HeroClass, string> = {
  ranger: 'Strikes first, from a quiver',
  mage: 'Buys a truce by healing',
  barbarian: 'Rage doubles a blow',
};

export const BOT_NOTES = {
  easy: 'A bot that acts on a whim.',
  normal: 'A bot with good habits.',
  hard: 'A bot that thinks ahead.',
};

export const waitingText = (name: string, hasFailed: boolean): string =>
  `${isolated(name)} ${hasFailed ? 'could not choose' : 'is choosing…'}`;
