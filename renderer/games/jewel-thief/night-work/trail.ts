import { patrolOf } from '../rules/guards/patrols';
import type { Situation } from '../rules/state';
import type { Footprint } from './schema';

export function footprintOf(now: Situation): Footprint {
  const { clock, room } = now.state;
  return { clock, room, guards: now.world.guards.map((guard) => patrolOf(now, guard).room) };
}

/** How things stood at a turn, or at the end if the trail is shorter. */
export const footprintAt = (trail: Footprint[], turn: number): Footprint | undefined =>
  trail.findLast(({ clock }) => clock <= turn);
