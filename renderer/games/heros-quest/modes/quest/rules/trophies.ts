import type { Trophy } from '../../../../../core/trophies';
import { CLASSES } from '../../../common/content/rule-sets';
import { RESCUES, TROPHIES } from '../../../common/content/trophies';
import { peopleIn } from '../../../common/rules/seats';
import { LEGS } from '../content/lands';
import { MONSTERS } from '../content/monsters';
import type { Journey } from '../schema';
import { isHeroClass } from './adventurer';
import { kindOf } from './monster';

/** For the latest move. */
export function trophiesForJourney({ seats, party, leg, difficulty, log }: Journey): Trophy[] {
  const people = peopleIn(seats);
  if (people.length === 0) return [];
  const felled = (log.at(-1) ?? []).flatMap((each) => (each.type === 'fell' && !isHeroClass(each.who) ? each : []));
  const hasABoss = felled.some(({ who }) => MONSTERS[kindOf(who)].isBoss);
  return TROPHIES.where({
    axe: felled.filter(({ by }) => people.some((hero) => hero === by)).length >= 2 && !hasABoss,
    'thorn-crown': hasABoss && CLASSES.every((hero) => party[hero].hero.health.value > 0),
    shield: people.some((hero) => party[hero].renown.rescues >= RESCUES),
    horn: leg === LEGS && difficulty === 'grim',
  });
}
