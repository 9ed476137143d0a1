import { type Direction, OPPOSITE } from '../world/directions';
import type { Room, World } from '../world/model';
import { exitsOf, get } from '../world/queries';

export interface Place {
  x: number;
  y: number;
}

export const STEPS: Record<Direction, Place> = {
  north: { x: 0, y: -1 },
  south: { x: 0, y: 1 },
  west: { x: -1, y: 0 },
  east: { x: 1, y: 0 },
  northwest: { x: -1, y: -1 },
  northeast: { x: 1, y: -1 },
  southwest: { x: -1, y: 1 },
  southeast: { x: 1, y: 1 },
  // For a gallery or a pit on the same floor.
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
};

/** Where else a room may go when its own square is taken, as steps ahead and to the side. */
const SECOND_CHOICES = [
  [1, 0],
  [1, 1],
  [1, -1],
  [2, 0],
  [2, 1],
  [2, -1],
  [1, 2],
  [1, -2],
  [3, 0],
] as const;

interface Link {
  from: Room;
  direction: Direction;
  to: Room;
  /** Whether the way back is the opposite direction. */
  agreed: boolean;
}

type Links = Map<Room, Link[]>;

/** Each room's neighbours on its floor, whichever way the exit runs. */
function linksOf(world: World): Links {
  const links: Links = new Map([...world.rooms.values()].map((room) => [room, []]));
  for (const from of world.rooms.values()) {
    for (const [direction, id] of exitsOf(from)) {
      const to = get(world.rooms, id);
      if (to.floor !== from.floor) continue;
      const agreed = to.exits[OPPOSITE[direction]] === from.id && direction !== 'up' && direction !== 'down';
      links.get(from)?.push({ from, direction, to, agreed });
      if (!agreed) links.get(to)?.push({ from: to, direction: OPPOSITE[direction], to: from, agreed });
    }
  }
  return links;
}

/**
 * Lays out the rooms that hang together with `first`, following a doubtful exit only when no agreed one is left.
 * A room that finds no free square is left for another wing.
 */
function wingFrom(first: Room, links: Links, placed: Set<Room>): Map<Room, Place> {
  const wing = new Map<Room, Place>();
  const taken = new Set<string>();
  const [agreed, doubtful]: [Link[], Link[]] = [[], []];
  const put = (room: Room, place: Place): void => {
    wing.set(room, place);
    taken.add(`${place.x},${place.y}`);
    placed.add(room);
    for (const link of links.get(room) ?? []) (link.agreed ? agreed : doubtful).push(link);
  };

  put(first, { x: 0, y: 0 });
  for (let link = agreed.pop() ?? doubtful.pop(); link; link = agreed.pop() ?? doubtful.pop()) {
    const [from, step] = [wing.get(link.from), STEPS[link.direction]];
    if (!from || placed.has(link.to)) continue;
    const squares = SECOND_CHOICES.map(([ahead, aside]) => ({
      x: from.x + step.x * ahead + step.y * aside,
      y: from.y + step.y * ahead + step.x * aside,
    }));
    const free = squares.find(({ x, y }) => !taken.has(`${x},${y}`));
    if (free) put(link.to, free);
  }
  return wing;
}

function extentOf(places: Iterable<Place>): { least: Place; width: number; height: number } {
  const [least, most] = [
    { x: 0, y: 0 },
    { x: 0, y: 0 },
  ];
  for (const { x, y } of places) {
    Object.assign(least, { x: Math.min(least.x, x), y: Math.min(least.y, y) });
    Object.assign(most, { x: Math.max(most.x, x), y: Math.max(most.y, y) });
  }
  return { least, width: most.x - least.x + 1, height: most.y - least.y + 1 };
}

const layouts = new WeakMap<World, Map<string, Place>>();

/** For a world that was laid out on another thread. */
export function adoptLayout(world: World, layout: Map<string, Place>): void {
  layouts.set(world, layout);
}

/** A square for every room, by compass direction where exits allow, and never the same square twice on a floor. */
export function layoutOf(world: World): Map<string, Place> {
  const known = layouts.get(world);
  if (known) return known;

  const links = linksOf(world);
  const placed = new Set<Room>();
  const layout = new Map<string, Place>();
  const rowWidth = Math.max(8, 2 * Math.sqrt(world.rooms.size / world.floors.size));
  const cursors = new Map<string, Place & { rowHeight: number }>();
  for (const room of world.rooms.values()) {
    if (placed.has(room)) continue;
    const wing = wingFrom(room, links, placed);
    const { least, width, height } = extentOf(wing.values());
    let cursor = cursors.get(room.floor) ?? { x: 0, y: 0, rowHeight: 0 };
    if (cursor.x > 0 && cursor.x + width > rowWidth)
      cursor = { x: 0, y: cursor.y + cursor.rowHeight + 1, rowHeight: 0 };
    for (const [{ id }, { x, y }] of wing) layout.set(id, { x: cursor.x + x - least.x, y: cursor.y + y - least.y });
    cursors.set(room.floor, { x: cursor.x + width + 1, y: cursor.y, rowHeight: Math.max(cursor.rowHeight, height) });
  }
  layouts.set(world, layout);
  return layout;
}
