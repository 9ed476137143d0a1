import { type Direction, exitsOf, get, OPPOSITE, type Room, type World } from '../world/model';

export interface Place {
  x: number;
  y: number;
}

export const STEPS: Record<Direction, Place> = {
  north: { x: 0, y: -1 },
  south: { x: 0, y: 1 },
  west: { x: -1, y: 0 },
  east: { x: 1, y: 0 },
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

type Links = Map<Room, [Direction, Room][]>;

/** Each room's neighbours on its floor. Exits that agree from both sides come first, and so win any dispute. */
function linksOf(world: World): Links {
  const links: Links = new Map([...world.rooms.values()].map((room) => [room, []]));
  for (const room of world.rooms.values()) {
    for (const [direction, id] of exitsOf(room)) {
      const to = get(world.rooms, id);
      if (to.floor !== room.floor) continue;
      if (to.exits[OPPOSITE[direction]] === room.id) links.get(room)?.unshift([direction, to]);
      else {
        links.get(room)?.push([direction, to]);
        links.get(to)?.push([OPPOSITE[direction], room]);
      }
    }
  }
  return links;
}

/** Lays out the rooms that hang together with `first`. One that finds no free square is left for another wing. */
function wingFrom(first: Room, links: Links, placed: Set<Room>): Map<Room, Place> {
  const wing = new Map([[first, { x: 0, y: 0 }]]);
  const taken = new Set(['0,0']);
  placed.add(first);
  for (const [room, from] of wing) {
    for (const [direction, next] of links.get(room) ?? []) {
      const step = STEPS[direction];
      const squares = SECOND_CHOICES.map(([ahead, aside]) => ({
        x: from.x + step.x * ahead + step.y * aside,
        y: from.y + step.y * ahead + step.x * aside,
      }));
      const free = placed.has(next) ? undefined : squares.find(({ x, y }) => !taken.has(`${x},${y}`));
      if (!free) continue;
      wing.set(next, free);
      taken.add(`${free.x},${free.y}`);
      placed.add(next);
    }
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
