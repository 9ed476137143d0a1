import { Barbarian } from '../../../common/rules/barbarian';
import type { Character } from '../../../common/rules/character';
import { Hero } from '../../../common/rules/hero';
import { GUARDS, powerOf } from '../content/skills';
import type { Action, Adventurer, Field } from './field';
import { Monster } from './monster';

const RAGE_FOR_GUARDING = 2;
const COST_OF_RECKLESSNESS = 2;

export class BarbarianOnTheRoad extends Barbarian implements Adventurer {
  act(action: Action, target: Character, field: Field): void {
    if (action === 'cleave') for (const monster of field.monsters) field.strike(this, monster);
    else if (action === 'second-wind') field.mend(this, powerOf(action));
    else if (action === 'roar') this.#drawBlows(undefined, powerOf(action), field);
    else if (target instanceof Monster) this.#chop(action, target, field);
    else if (target instanceof Hero) {
      this.#drawBlows(target, GUARDS.barbarian.power, field);
      this.special.change(RAGE_FOR_GUARDING);
    }
  }

  afterWound(field: Field): void {
    if (field.knows(this, 'grudge')) this.special.change(powerOf('grudge'));
  }

  #chop(action: Action, monster: Monster, field: Field): void {
    if (action === 'execute') return field.wound(this, monster, powerOf(action) + monster.mark);
    const isReckless = action === 'reckless-swing';
    if (isReckless) this.takeDamage(Math.min(COST_OF_RECKLESSNESS, this.health - 1));
    field.strike(this, monster, isReckless ? powerOf(action) : 0);
  }

  #drawBlows(from: Hero | undefined, block: number, field: Field): void {
    for (const monster of field.monsters) monster.divert(this.heroClass, from?.heroClass);
    field.shield(this, block);
  }
}
