import { bestOf } from '../../../../../core/lists';
import type { Character } from '../../../common/rules/character';
import { Hero } from '../../../common/rules/hero';
import { Mage } from '../../../common/rules/mage';
import { GUARDS, powerOf } from '../content/skills';
import type { Action, Adventurer, Field } from './field';
import { Monster } from './monster';

export class MageOnTheRoad extends Mage implements Adventurer {
  act(action: Action, target: Character, field: Field): void {
    if (action === 'firestorm') for (const monster of field.monsters) field.strike(this, monster);
    else if (action === 'healing-rain') for (const hero of field.heroes) this.#heal(hero, powerOf(action), field);
    else if (target instanceof Monster) this.#castAt(action, target, field);
    else if (target instanceof Hero) this.#tend(action, target, field);
  }

  afterFelling(feller: Hero, field: Field): void {
    if (feller.isAllied && field.knows(this, 'pact')) field.honour(this, 'pact', powerOf('pact'));
  }

  #castAt(action: Action, monster: Monster, field: Field): void {
    if (action === 'parley') {
      monster.stop();
      return field.note({ type: 'hindered', who: monster.id });
    }
    const dealt = field.strike(this, monster);
    if (action === 'siphon')
      this.#heal(
        bestOf(field.heroes, ({ wounds }) => wounds),
        dealt,
        field,
      );
  }

  #tend(action: Action, hero: Hero, field: Field): void {
    if (action === 'guard') field.shield(hero, GUARDS.mage.power);
    else if (action === 'heal') this.#heal(hero, field.dice.between(...this.rules.heal), field);
    else
      field.note({ type: 'gained', who: hero.heroClass, what: 'health', amount: hero.revive(powerOf('second-dawn')) });
  }

  #heal(hero: Hero, health: number, field: Field): void {
    if (hero !== this) hero.allyWithMage();
    field.mend(hero, health);
  }
}
