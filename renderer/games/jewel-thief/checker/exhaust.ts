import type { Situation } from '../rules/state';
import { conditionsOf } from '../world/queries';
import type { Move } from './commands';
import { movesTo, survey } from './survey';

const MOST_STATES = 20_000;
const MOST_ROOMS = 40;

/** The survey never throws a thing, shuts one, stows one or leaves one behind on purpose, and does not tell one turn from the next. */
function surveySeesAll({ world }: Situation): boolean {
  const terms = conditionsOf(world).flat();
  const needsMore = terms.some(
    ({ type, not }) => type === 'turns' || type === 'fought' || (not && /has|open/.test(type)),
  );
  const mayRob = [...world.events, ...[...world.timers.values()].flat()].some(({ effects }) =>
    effects.some(({ type }) => type === 'take'),
  );
  return world.guards.length === 0 && !needsMore && !mayRob;
}

/** Tries every game that a small world allows. Gives a win; or `none`, which is a proof; or null if there are too many. */
export function exhaust(start: Situation): Move[] | 'none' | null {
  if (start.world.rooms.size > MOST_ROOMS) return null;
  const hasContainers = [...start.world.items.values()].some(({ container }) => container);
  let [isProof, statesLeft] = [surveySeesAll(start), MOST_STATES];
  for (const place of survey(start.world, [{ now: start, cameBy: null }])) {
    if (place.now.state.outcome === 'won') return movesTo(place);
    if (statesLeft-- === 0) return null;
    isProof &&= !hasContainers || place.now.freeSlots > 0;
  }
  return isProof ? 'none' : null;
}
