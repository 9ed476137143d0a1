import { listed } from '../../../core/words';
import { isSurelyLost, type Shortfall, shortfallOf } from '../rules/guidance/dead-ends';
import type { Situation } from '../rules/state';
import { heightOf } from '../world/floors';
import type { Moment, Room, World } from '../world/model';
import { type Problems, quoted } from '../world/problems';
import { exitsOf } from '../world/queries';
import { lintRecords } from './dead-records';
import { connectedRooms, lintExits } from './exits';
import { stocksIn } from './limits';

function lintPlacing(world: World, problems: Problems): void {
  const rooms = [...world.rooms.values()];
  const kinds = [
    { things: world.items, placed: stocksIn(world).map(({ item }) => item) },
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
export function lint(start: Situation, possible: Set<Moment>, problems: Problems): void {
  const { world } = start;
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
  lintRecords(start, possible, problems);
}

const WHY: Record<Shortfall['lacks'], string> = {
  'a room to visit': 'every room must be visited, and there is no way to',
  'the puzzle': 'there is no way to the last puzzle,',
  'the prize': 'there is no way to get',
  'a way out': 'there is no way out to',
};

/** Reports a sure reason why the world cannot be won, and says whether there was one. */
export function provesUnwinnable(start: Situation, possible: Set<Moment>, problems: Problems): boolean {
  if (!isSurelyLost(start, possible)) return false;
  const [goal] = start.world.goals;
  const shortfall = goal && shortfallOf(start, goal, possible);
  const { name, id, source } = shortfall?.thing ?? start.room;
  const why = shortfall ? WHY[shortfall.lacks] : 'no line that says “win” can be reached from';
  problems.error(
    source,
    `The world cannot be won: ${why} ${name} (${id}). ${shortfall ? 'Open a way to it' : 'Check its conditions'}.`,
  );
  return true;
}
