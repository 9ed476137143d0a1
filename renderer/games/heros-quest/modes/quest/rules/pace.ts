import { peopleIn } from '../../../common/rules/seats';
import type { Seen } from '../schema';
import { chooserOf } from './choices';
import { fightOf } from './fight';

/** At most five moves, a victory and two choices come between two turns of a person, and at the normal speed they must fit into three seconds. */
const PAUSE_MS = { slow: 1200, normal: 420, fast: 150 };

/** How long the stage is left as it is, before a companion or a monster moves. */
export function pauseBefore(journey: Seen, speed: keyof typeof PAUSE_MS): number {
  const [pause, people] = [PAUSE_MS[speed], peopleIn(journey.seats)];
  if (people.length === 0) return 2 * pause;
  if (chooserOf(journey)) return pause / 8;
  if (fightOf(journey)?.isOver) return 1.5 * pause;
  return people.some((hero) => journey.party[hero].hero.health.value > 0) ? pause : pause / 2;
}
