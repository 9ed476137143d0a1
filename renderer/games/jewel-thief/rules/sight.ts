import type { Direction } from '../world/directions';
import type { Room, Stack } from '../world/model';
import { exitsOf, get, stairsAt } from '../world/queries';
import { holds } from './conditions';
import type { Situation } from './state';

export function isDark(now: Situation, room: Room = now.room): boolean {
  if (!room.darkIf.some((condition) => holds(now, condition))) return false;
  const near = room === now.room ? [...now.state.pack, ...now.itemsIn(room)] : now.itemsIn(room);
  return !near.some(({ item }) => now.has(`lit:${item}`));
}

/** What lies in the room. In the dark the thief can grope only for familiar things, such as a lamp that was dropped. */
export function itemsInView(now: Situation): Stack[] {
  const lying = now.itemsIn(now.room);
  return isDark(now) ? lying.filter(({ item }) => now.has(`item:${item}`)) : lying;
}

function openContainers(now: Situation): string[] {
  return [...now.state.pack, ...itemsInView(now)].map(({ item }) => item).filter((item) => now.has(`open:${item}`));
}

/** What can be picked up from where the thief stands: first off the floor, and then out of open containers. */
export function withinReach(now: Situation): (Stack & { container: string | null })[] {
  return [
    ...itemsInView(now).map((stack) => ({ ...stack, container: null })),
    ...openContainers(now).flatMap((container) => now.contentsOf(container).map((stack) => ({ ...stack, container }))),
  ];
}

export interface ExitView {
  direction: Direction;
  /** Known once the room has been seen. */
  name: string | null;
  stairs: 'up' | 'down' | null;
  barrier: 'locked' | 'sealed' | null;
  oneWay: boolean;
}

export function exitViews(now: Situation, room = now.room): ExitView[] {
  return exitsOf(room).map(([direction, id]) => ({
    direction,
    name: now.knows(id) ? get(now.world.rooms, id).name : null,
    stairs: stairsAt(now.world, room, direction),
    barrier: now.isSealed(room, direction) ? 'sealed' : now.isLocked(room, direction) ? 'locked' : null,
    oneWay: room.oneWay[direction] !== undefined,
  }));
}
