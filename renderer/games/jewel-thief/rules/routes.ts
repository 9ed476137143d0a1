import type { Direction } from '../world/directions';
import type { Room, World } from '../world/model';
import { exitsOf, get } from '../world/queries';

export interface RouteRules {
  isGoal(room: Room): boolean;
  mayTake(from: Room, direction: Direction, to: Room): boolean;
}

/** The shortest way from a room to the nearest goal. It looks no further than it must, so near goals are cheap. */
export function findRoute(world: World, start: Room, { isGoal, mayTake }: RouteRules): Direction[] | null {
  const cameBy = new Map<Room, { from: Room; direction: Direction } | null>([[start, null]]);
  for (const room of cameBy.keys()) {
    if (isGoal(room)) {
      const route: Direction[] = [];
      for (let step = cameBy.get(room); step; step = cameBy.get(step.from)) route.push(step.direction);
      return route.reverse();
    }
    for (const [direction, id] of exitsOf(room)) {
      const to = get(world.rooms, id);
      if (!cameBy.has(to) && mayTake(room, direction, to)) cameBy.set(to, { from: room, direction });
    }
  }
  return null;
}
