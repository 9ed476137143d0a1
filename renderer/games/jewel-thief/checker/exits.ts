import { listed } from '../../../core/words';
import { COMPASS, type Direction, OPPOSITE } from '../world/directions';
import type { Room, World } from '../world/model';
import type { Problems } from '../world/problems';
import { exitsOf, get, scriptsOf, waysBack } from '../world/queries';

/** The rooms that exits, `move` effects and captures lead to from the start, were every door open. */
export function connectedRooms(world: World): Set<string> {
  const carriedTo = scriptsOf(world).flatMap(({ effects }) =>
    effects.flatMap((effect) => (effect.type === 'move' ? effect.room : [])),
  );
  const rooms = new Set([world.start, ...carriedTo, ...world.captures.flatMap(({ room }) => room ?? [])]);
  for (const id of rooms) for (const [, to] of exitsOf(get(world.rooms, id))) rooms.add(to);
  return rooms;
}

/** How to make an exit two-way without cutting any other. `back` is the way back that there is already, if any. */
function mendFor(room: Room, direction: Direction, to: Room, back: Direction | undefined): string | undefined {
  const opposite = OPPOSITE[direction];
  const taken = to.exits[opposite];
  if (taken === undefined)
    return back
      ? `Make ${to.id}’s ${opposite} exit the one that leads to ${room.id}`
      : `Point ${to.id}’s ${opposite} exit at ${room.id}`;
  const isFree = (of: Room, way: Direction, other: Room): boolean => (of.exits[way] ?? other.id) === other.id;
  const free = COMPASS.find((way) => isFree(room, way, to) && isFree(to, OPPOSITE[way], room));
  const inUse = `${to.id}’s ${opposite} exit already leads to ${taken}, so`;
  return free && `${inUse} join them instead by ${room.id}’s ${free} exit and ${to.id}’s ${OPPOSITE[free]} exit`;
}

export function lintExits(world: World, room: Room, problems: Problems): void {
  for (const [direction, id] of exitsOf(room)) {
    const to = get(world.rooms, id);
    const ways = waysBack(world, room, id);
    if (room.oneWay[direction] !== undefined || ways.includes(OPPOSITE[direction])) continue;
    // Two rooms that disagree are given the same mend: following one for each would only swap their mistake.
    const [back] = ways;
    const isLater = back && to.oneWay[back] === undefined && to.source.line < room.source.line;
    const mend = isLater ? mendFor(to, back, room, direction) : mendFor(room, direction, to, back);
    const meant = `add oneway%${room.id}%${direction} to heist.txt`;
    problems.warn(
      room.source,
      ways.length === 0
        ? `The ${direction} exit from ${room.id} to ${id} is one-way: there is no way back. ${mend ? `${mend}, or` : 'If that is meant,'} ${meant}.`
        : `${room.id} leads ${direction} to ${id}, but the way back is ${listed(ways)}, not the opposite direction. ${mend ?? `If that is meant, ${meant}`}.`,
    );
  }
}
