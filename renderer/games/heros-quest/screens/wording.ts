import { capitalised, counted, isolated } from '../../../core/words';
import type { HeroClass, Span } from '../content/rule-sets';
import { chancesOf, facesDealing } from '../rules/chances';
import type { Fight, Position } from '../rules/fight';
import type { Move, QuestEvent } from '../rules/moves';
import { arrowsFound } from '../rules/ranger';

export const WEAPONS: Record<HeroClass, { name: string; order: string; deed: string; gain: string }> = {
  ranger: { name: 'Bow', order: 'Shoot', deed: 'shoots at', gain: 'energy' },
  mage: { name: 'Fireball', order: 'Burn', deed: 'hurls fire at', gain: 'energy' },
  barbarian: { name: 'Axe', order: 'Chop', deed: 'swings at', gain: 'rage' },
};

export const spanText = ([least, most]: Span): string => (least === most ? String(least) : `${least}–${most}`);
const percent = (faces: number): string => `${faces * 5}%`;
const evenly = (span: Span): string => (span[0] === span[1] ? '' : ', each amount as likely');

export interface Offer {
  title: string;
  brief: string;
  /** The exact chances. */
  detail: string;
}

export function offerOf(fight: Fight, move: Move): Offer {
  const { hero, rules } = fight;
  switch (move.type) {
    case 'attack': {
      const target = fight.heroes[move.target];
      const { order, gain } = WEAPONS[hero.heroClass];
      const bands = chancesOf(rules[hero.heroClass].attack, hero.force).map(
        (band) =>
          `${percent(band.faces)} ${band.damage > 0 ? `${band.damage} damage` : 'miss'}${band.gain > 0 ? ` (+${band.gain} ${gain})` : ''}`,
      );
      const felling = facesDealing(rules, hero, target.health);
      return {
        title: `${order} ${isolated(target.name)}`,
        brief: felling > 0 ? `${percent(felling)} to fell` : `${percent(facesDealing(rules, hero, 1))} to hit`,
        detail: `${hero.force > 1 ? 'Full rage! ' : hero.heroClass === 'ranger' ? 'One arrow: ' : ''}${bands.join(' · ')}`,
      };
    }
    case 'heal': {
      const isSelf = move.target === hero.heroClass;
      return {
        title: `Heal ${isSelf ? 'yourself' : isolated(fight.heroes[move.target].name)}`,
        brief: `+${spanText(rules.heal)}${isSelf ? ' health' : ', truce'}`,
        detail: `Restores ${spanText(rules.heal)} health${evenly(rules.heal)}.${isSelf ? '' : ' They cannot attack you on their next turn.'}`,
      };
    }
    case 'pick-up-arrows': {
      const { value, most } = hero.snapshot().special;
      const found = arrowsFound(most - value);
      return {
        title: 'Pick up arrows',
        brief: `+${spanText(found)}`,
        detail: `Finds ${spanText(found)} of the ${counted(most - value, 'missing arrow')}${evenly(found)}.`,
      };
    }
    case 'rest':
      return {
        title: 'Rest',
        brief: `+${spanText(rules.rest.energy)} energy`,
        detail: `Restores ${spanText(rules.rest.health)} health and ${spanText(rules.rest.energy)} energy${evenly(rules.rest.energy)}.`,
      };
    default: {
      const potion = move.type === 'health-potion' ? 'health' : 'energy';
      const worth = hero.potionWorth(potion);
      return {
        title: `${capitalised(potion)} potion`,
        brief: `+${worth} ${potion}`,
        detail: `Always restores ${worth} ${potion}, up to your most.`,
      };
    }
  }
}

export function eventText(event: QuestEvent, { heroes }: Position): string {
  const nameOf = (hero: HeroClass): string => isolated(heroes[hero].name);
  const name = nameOf(event.hero);
  switch (event.type) {
    case 'attacked': {
      const { deed, gain } = WEAPONS[event.hero];
      const result =
        event.band === 'miss'
          ? 'a miss'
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
