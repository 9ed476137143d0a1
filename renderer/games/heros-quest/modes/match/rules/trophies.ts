import type { Trophy } from '../../../../../core/trophies';
import { CLASSES } from '../../../common/content/rule-sets';
import { LAST_BREATH, TROPHIES } from '../../../common/content/trophies';
import type { FightEvent } from '../../../common/rules/moves';
import { peopleIn } from '../../../common/rules/seats';
import type { MatchState } from '../mode';

export function trophiesForMatch(
  { type, hero }: FightEvent,
  { match: { setup }, frames, latest }: MatchState,
): Trophy[] {
  if (type !== 'won' || !peopleIn(setup.seats).includes(hero)) return [];
  const rivals = CLASSES.filter((other) => other !== hero).map((rival) => setup.seats[rival].player);
  const drank = frames.some(({ events }) => events.some((event) => event.type === 'drank' && event.hero === hero));
  return TROPHIES.where({
    flask: rivals.some((rival) => rival !== 'person') && latest.position.heroes[hero].health.value <= LAST_BREATH,
    d20: setup.rules === 'balanced' && rivals.every((rival) => rival === 'normal' || rival === 'hard') && !drank,
  });
}
