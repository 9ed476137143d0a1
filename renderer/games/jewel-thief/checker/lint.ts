import { at } from '../../../core/lists';
import { listed } from '../../../core/words';
import { heightOf } from '../world/floors';
import {
  exitsOf,
  type Goal,
  get,
  type Moment,
  OPPOSITE,
  type Room,
  scriptsOf,
  type Thing,
  type World,
  waysBack,
} from '../world/model';
import { type Problems, quoted } from '../world/problems';
import { connectedRooms, WON } from './reach';

function lintExits(world: World, room: Room, problems: Problems): void {
  for (const [direction, to] of exitsOf(room)) {
    const ways = waysBack(world, room, to);
    const back = OPPOSITE[direction];
    if (room.oneWay[direction] !== undefined || ways.includes(back)) continue;
    problems.warn(
      room.source,
      ways.length === 0
        ? `The ${direction} exit from ${room.id} to ${to} is one-way: there is no way back. Point ${to}’s ${back} exit at ${room.id}, or add oneway%${room.id}%${direction} to heist.txt.`
        : `${room.id} leads ${direction} to ${to}, but the way back is ${listed(ways)}, not the opposite direction. Make it ${to}’s ${back} exit.`,
    );
  }
}

function lintPlacing(world: World, problems: Problems): void {
  const rooms = [...world.rooms.values()];
  const gifts = [
    ...rooms.flatMap(({ details }) => details),
    ...[...world.scenes.values()].flat(),
    ...[...world.characters.values()].flatMap(({ trades }) => trades),
    ...[...world.items.values()].map(({ container }) => ({ gives: container?.contents ?? [] })),
    ...scriptsOf(world).map(({ effects }) => ({
      gives: effects.flatMap((effect) => (effect.type === 'give' ? effect.stack : [])),
    })),
  ];
  const kinds = [
    {
      things: world.items,
      placed: [...world.kit, ...rooms.flatMap(({ items }) => items), ...gifts.flatMap(({ gives }) => gives)].map(
        ({ item }) => item,
      ),
    },
    { things: world.puzzles, placed: rooms.flatMap(({ puzzles }) => puzzles.map(({ id }) => id)) },
    {
      things: world.characters,
      placed: [
        ...rooms.flatMap(({ characters }) => characters.map(({ id }) => id)),
        ...world.spawns.map(({ monster }) => monster),
        ...world.guards.map(({ id }) => id),
      ],
    },
  ];
  for (const { things, placed } of kinds) {
    const used = new Set(placed);
    for (const { id, name, source } of things.values()) {
      if (!used.has(id))
        problems.warn(
          source,
          `Nothing ever places ${name} (${id}): its location is no room. Give it a room’s ID, or bring it in from heist.txt.`,
        );
    }
  }
}

function lintLocks(room: Room, possible: Set<Moment>, problems: Problems): void {
  for (const [direction, to] of exitsOf(room)) {
    const lock = room.locks[direction];
    if (!lock || lock.keys.some((key) => possible.has(key)) || possible.has(`room:${to}`)) continue;
    const keys = listed(
      lock.keys.map((key) => key.replace(':', ' ')),
      'or',
    );
    problems.warn(
      lock.source,
      `The lock ${direction} of ${room.id} can never open: ${keys} is behind its own lock, or out of reach. Move the key to this side.`,
    );
  }
}

function lintFloors({ floors, rooms }: World, problems: Problems): void {
  const unplaced = floors.size > 1 ? [...rooms.values()].find(({ floor }) => heightOf(floor) === null) : undefined;
  if (!unplaced) return;
  problems.warn(
    unplaced.source,
    `The height of floor ${quoted(unplaced.floor)} is a guess, so up and down may be the wrong way round. From the bottom, the floors are taken to be ${listed([...floors.keys()].slice(0, 12))}. Give each a number, as in B1, F1 and F2.`,
  );
}

/** Mistakes that leave a world playable. */
export function lint(world: World, possible: Set<Moment>, problems: Problems): void {
  const connected = connectedRooms(world);
  for (const room of world.rooms.values()) {
    lintExits(world, room, problems);
    if (possible.has(`room:${room.id}`)) lintLocks(room, possible, problems);
    if (!connected.has(room.id)) {
      problems.warn(
        room.source,
        `${room.name} (${room.id}) is unreachable from ${world.start}. Add an exit to it from a room that can be reached.`,
      );
    }
  }
  lintPlacing(world, problems);
  lintFloors(world, problems);
}

function outOfReach(world: World, goal: Goal, possible: Set<Moment>): { thing: Thing; why: string } | undefined {
  const unreached = (id: string): boolean => !possible.has(`room:${id}`);
  if (goal.type === 'explore') {
    const thing = [...world.rooms.values()].find(({ id }) => unreached(id));
    return thing && { thing, why: 'every room must be visited, and there is no way to' };
  }
  if (goal.type === 'puzzle') {
    const thing = get(world.puzzles, goal.puzzle);
    return possible.has(`puzzle:${thing.id}`) ? undefined : { thing, why: 'there is no way to the last puzzle,' };
  }
  if (!possible.has(`item:${goal.item}`)) return { thing: get(world.items, goal.item), why: 'there is no way to get' };
  return goal.rooms.every(unreached)
    ? { thing: get(world.rooms, at(goal.rooms, 0)), why: 'there is no way out to' }
    : undefined;
}

/** Reports a sure reason why the world cannot be won, and says whether there was one. */
export function provesUnwinnable(world: World, possible: Set<Moment>, problems: Problems): boolean {
  const reasons = world.goals.map((goal) => outOfReach(world, goal, possible));
  if (possible.has(WON) || reasons.includes(undefined)) return false;
  const start = get(world.rooms, world.start);
  const { thing, why } = reasons[0] ?? { thing: start, why: 'no line that says “win” can be reached from' };
  problems.error(
    thing.source,
    `The world cannot be won: ${why} ${thing.name} (${thing.id}). ${reasons[0] ? 'Open a way to it' : 'Check its conditions'}.`,
  );
  return true;
}
