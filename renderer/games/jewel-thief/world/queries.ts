import { DIRECTIONS, type Direction } from './directions';
import type { Condition, Effect, Moment, Room, Subject, World } from './model';

/** A thing by an ID that the reader, or a check of a save, has already vouched for. */
export function get<T>(things: ReadonlyMap<string, T>, id: string): T {
  const thing = things.get(id);
  if (thing === undefined) throw new Error(`The world has no ${id}`);
  return thing;
}

export function exitsOf(room: Room): [Direction, string][] {
  return DIRECTIONS.flatMap((direction): [Direction, string][] => {
    const to = room.exits[direction];
    return to === undefined ? [] : [[direction, to]];
  });
}

export function waysBack(world: World, from: Room, to: string): Direction[] {
  return exitsOf(get(world.rooms, to)).flatMap(([direction, id]) => (id === from.id ? [direction] : []));
}

/** The item that a lock's key names, if it names one. */
export function itemOf(key: Moment | Subject): string | null {
  return key.startsWith('item:') ? key.slice('item:'.length) : null;
}

/** Everything in a world that has effects. */
export function scriptsOf(world: World): { if?: Condition; effects: Effect[] }[] {
  const topics = [...world.characters.values()].flatMap((character) => character.topics);
  return [
    ...new Set([...world.responses.values()].flat()),
    ...topics,
    ...world.events,
    ...[...world.timers.values()].flat(),
    ...world.captures,
  ];
}

/** Every condition on which something in a world depends. */
export function conditionsOf(world: World): Condition[] {
  return [
    ...scriptsOf(world).map((script) => script.if ?? []),
    ...[...world.rooms.values()].flatMap(({ darkIf }) => darkIf),
    ...[...world.items.values()].map(({ light }) => light?.if ?? []),
    ...world.guards.flatMap(({ fooledIf, onDutyIf, otherRounds, wonOver }) => [
      fooledIf ?? [],
      onDutyIf,
      ...[...otherRounds, ...wonOver].map((each) => each.if),
    ]),
  ];
}

const knownHeights = new WeakMap<World['floors'], Map<string, number>>();

/** Whether an exit climbs or descends. One in Room.txt does if it leads to another floor. */
export function stairsAt(world: World, from: Room, direction: Direction): 'up' | 'down' | null {
  if (direction === 'up' || direction === 'down') return direction;
  const level = levelOf(world, from, get(world.rooms, from.exits[direction] ?? from.id));
  return level && (level === 'above' ? 'up' : 'down');
}

/** Null for a room on the same floor. */
export function levelOf({ floors }: World, from: Room, { floor: to }: Room): 'above' | 'below' | null {
  if (to === from.floor) return null;
  const heights = knownHeights.get(floors) ?? new Map([...floors.keys()].map((floor, height) => [floor, height]));
  knownHeights.set(floors, heights);
  return get(heights, to) > get(heights, from.floor) ? 'above' : 'below';
}
