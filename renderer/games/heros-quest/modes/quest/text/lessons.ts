import { facesDealing } from '../../../common/rules/chances';
import { GLORY } from '../content/lands';
import { GUARDS } from '../content/skills';
import type { MonsterFight } from '../rules/monster-fight';

/** What a newcomer is told on a turn of the first encounter: whatever matters just then. */
export function lessonFor(fight: MonsterFight): string {
  const { hero, heroes, monsters, rules, round } = fight;
  const guard = GUARDS[hero.heroClass].name;
  if (round === 1)
    return 'Each monster shows its next move. All three heroes go first: pick a move, and then a target.';
  if (heroes.some((friend) => friend !== hero && fight.isDoomed(friend)))
    return `A friend is about to fall! Save them with ${guard}, or by felling the attacker, for ${GLORY.rescue} glory.`;
  if (monsters.some(({ health }) => facesDealing(rules, hero, health) > 0))
    return 'Only the felling blow earns glory, and glory arms you for the last fight, against your friends.';
  return `Wounds last from fight to fight. ${guard} spares the party, but leaves the glory to others.`;
}
