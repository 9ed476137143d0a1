import { facesDealing } from '../../../common/rules/chances';
import { GLORY } from '../content/rivalry';
import { GUARDS, SET_UPS } from '../content/techniques';
import type { Fight } from '../rules/fight';
import { claimantOf } from '../rules/trust';

/** What a newcomer is told on a turn of the first fight: whatever matters just then. */
export function lessonFor(fight: Fight): string {
  const { hero, heroes, monsters, round } = fight;
  const inReach = monsters.filter(({ health }) => facesDealing(hero.kit.rules, hero, health) > 0);
  if (round === 1)
    return 'Each monster shows its next move. All three heroes go first: pick a move, and then a target.';
  if (heroes.some((friend) => friend !== hero && fight.isDoomed(friend)))
    return `A friend is about to fall! ${GUARDS[hero.id].name} could earn you ${GLORY.rescue} glory, and their trust.`;
  if (inReach.some((monster) => (claimantOf(fight, monster) ?? hero) !== hero))
    return 'You could fell a monster that a friend has the claim to. The glory is yours, and they will remember.';
  if (inReach.length > 0)
    return 'Only the felling blow earns glory, and glory arms you for the last fight, against your friends.';
  return `${SET_UPS[hero.id].name} does more harm than an attack, but a friend strikes the blow, and may take the glory.`;
}
