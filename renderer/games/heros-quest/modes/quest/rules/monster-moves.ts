import { at, bestOf } from '../../../../../core/lists';
import type { HeroClass } from '../../../common/content/rule-sets';
import type { Aim } from '../content/monsters';
import { MONSTERS } from '../content/monsters';
import type { Intent } from '../schema';
import type { Adventurer, Field } from './field';
import { isHarmful, type Monster } from './monster';

export function aimedAt(aim: Aim, field: Field): HeroClass {
  const { heroes, dice } = field;
  if (aim === 'anyone') return at(heroes, dice.between(0, heroes.length - 1)).heroClass;
  if (aim === 'proudest') return bestOf(heroes, (hero) => field.gloryOf(hero)).heroClass;
  return bestOf(heroes, ({ health }) => (aim === 'weakest' ? -health : health)).heroClass;
}

/** Falls by nobody's hand, and so for nobody's glory. */
export function perish(monster: Monster, field: Field): void {
  monster.takeDamage(monster.health + monster.block);
  field.note({ type: 'downed', who: monster.id });
}

function carryOut(mover: Monster, { act, power }: Intent, victims: Adventurer[], field: Field): void {
  const { minion } = MONSTERS[mover.kind];
  const neediest = bestOf(field.monsters, ({ wounds }) => wounds);
  if (isHarmful(act)) for (const hero of victims) field.maul(mover, hero, power);
  switch (act) {
    case 'explode':
      return perish(mover, field);
    case 'steal':
      for (const hero of victims) mover.pocket(-field.honour(hero, 'theft', -power));
      return;
    case 'drain':
      for (const hero of victims)
        field.note({ type: 'gained', who: hero.heroClass, what: 'energy', amount: -hero.gainEnergy(-power) });
      return;
    case 'shield':
      return field.shield(neediest, power);
    case 'mend':
      return field.mend(neediest, power);
    case 'rally':
      for (const monster of field.monsters) {
        monster.afflict('might', power);
        field.note({ type: 'gained', who: monster.id, what: 'might', amount: power });
      }
      return;
    case 'summon':
      return minion && field.summon(minion);
  }
}

export function makeMove(monster: Monster, field: Field): void {
  const intent = monster.spendIntent();
  field.note({ type: 'moved', who: monster.id, act: intent?.act ?? null, target: intent?.target ?? null });
  if (!intent) return;
  const victims = field.heroes.filter(({ heroClass }) => (intent.target ?? heroClass) === heroClass);
  carryOut(monster, intent, victims, field);
}
