import type { Character } from '../../../common/rules/character';
import type { Hero } from '../../../common/rules/hero';
import { Ranger } from '../../../common/rules/ranger';
import { GUARDS, powerOf } from '../content/skills';
import type { Action, Adventurer, Field } from './field';
import { Monster } from './monster';

export class RangerOnTheRoad extends Ranger implements Adventurer {
  act(action: Action, target: Character, field: Field): void {
    if (action === 'volley') for (const monster of field.monsters) field.strike(this, monster);
    else if (target instanceof Monster) this.#aimAt(action, target, field);
    else field.note({ type: 'gained', who: this.heroClass, what: 'arrows', amount: this.findArrows(field.dice) });
  }

  afterFelling(feller: Hero, field: Field): void {
    if (feller !== this || !field.knows(this, 'scavenger')) return;
    field.note({
      type: 'gained',
      who: this.heroClass,
      what: 'arrows',
      amount: this.special.change(powerOf('scavenger')),
    });
    this.gainEnergy(powerOf('scavenger'));
  }

  #aimAt(action: Action, monster: Monster, field: Field): void {
    if (action === 'guard') {
      const { power } = GUARDS.ranger;
      monster.weaken(monster.intent?.target ? power : Math.floor(power / 2));
      return field.note({ type: 'hindered', who: monster.id });
    }

    const hits = field.strike(this, monster);
    if (!monster.isAlive) return;
    if (action === 'double-shot') field.strike(this, monster);
    if (action === 'hunters-mark') monster.afflict('mark', powerOf(action));
    if (action === 'barbed-arrow' && hits) monster.afflict('bleeding', powerOf(action));
    if (action === 'pinning-shot' && hits) {
      monster.stop();
      field.note({ type: 'hindered', who: monster.id });
    }
  }
}
