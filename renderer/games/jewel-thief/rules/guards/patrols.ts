import { at } from '../../../../core/lists';
import type { Direction } from '../../world/directions';
import type { Guard, Room } from '../../world/model';
import { exitsOf, get } from '../../world/queries';
import { holds } from '../conditions';
import { findRoute } from '../routes';
import type { Patrol, Situation } from '../state';
import type { Turn } from '../turn';

/** A noise carries this many rooms. */
export const EARSHOT = 2;
/** A guard stops to listen before he comes, which leaves the thief a move; and looks round when he gets there. */
export const PAUSES = { listening: 1, searching: 2 };

/** The round that a guard walks as things stand. */
export function roundOf(now: Situation, { route, otherRounds }: Guard): string[] {
  return otherRounds.find((round) => holds(now, round.if))?.route ?? route;
}

export function patrolOf(now: Situation, guard: Guard): Patrol {
  return (
    now.state.patrols.get(guard.id) ?? {
      room: at(roundOf(now, guard), 0),
      step: 0,
      health: get(now.world.characters, guard.id).health,
      heading: null,
      pause: 0,
      chase: null,
      from: null,
      lastKnown: null,
      knownRooms: [],
    }
  );
}

export function changePatrol(turn: Turn, guard: Guard, fields: Partial<Patrol>): void {
  turn.change({ patrols: new Map(turn.state.patrols).set(guard.id, { ...patrolOf(turn, guard), ...fields }) });
}

/** On duty, and neither beaten nor facing the thief. */
export function isWalking(now: Situation, { id, onDutyIf }: Guard): boolean {
  return holds(now, onDutyIf) && !now.has(`character:${id}`) && !now.foes.some((foe) => foe.id === id);
}

export const walkingGuards = (now: Situation): Guard[] => now.world.guards.filter((guard) => isWalking(now, guard));

export function guardsIn(now: Situation, room: string): Guard[] {
  return now.world.guards.filter((guard) => patrolOf(now, guard).room === room && isWalking(now, guard));
}

type Surroundings = ReadonlyMap<string, { steps: number; way: Direction | null }>;

// Walls never move, and a search asks the same of them many thousands of times.
const surroundings = new WeakMap<Room, Surroundings[]>();
const firstSteps = new WeakMap<Room, Map<string, string | null>>();

/** The rooms within some steps of one, each with how far it is and which way one sets off. Doors stop no sound. */
export function roomsAround({ world }: Situation, centre: Room, steps: number): Surroundings {
  const known = surroundings.get(centre) ?? [];
  if (known[steps]) return known[steps];
  const found = new Map<string, { steps: number; way: Direction | null }>([[centre.id, { steps: 0, way: null }]]);
  for (const [id, reach] of found) {
    if (reach.steps === steps) continue;
    for (const [direction, to] of exitsOf(get(world.rooms, id))) {
      if (!found.has(to)) found.set(to, { steps: reach.steps + 1, way: reach.way ?? direction });
    }
  }
  known[steps] = found;
  surroundings.set(centre, known);
  return found;
}

export function guardsWithin(now: Situation, room: Room, steps: number): Guard[] {
  if (now.world.guards.length === 0) return [];
  const around = roomsAround(now, room, steps);
  return now.world.guards.filter((guard) => around.has(patrolOf(now, guard).room) && isWalking(now, guard));
}

/** Brings guards to look at a room: those who are in earshot of it, unless others are named. */
export function lure(turn: Turn, room: Room, guards = guardsWithin(turn, room, EARSHOT)): void {
  for (const guard of guards) {
    const patrol = patrolOf(turn, guard);
    if (patrol.heading === room.id || patrol.chase !== null) continue;
    // One who is already on the trail does not stop again.
    changePatrol(turn, guard, { heading: room.id, pause: patrol.heading === null ? PAUSES.listening : 0 });
    turn.tell({ type: 'guard-lured', character: guard.id });
  }
}

/** Guards have keys to every door. Null if there is no way. */
function stepTowards({ world }: Situation, from: string, to: string): string | null {
  const room = get(world.rooms, from);
  const known = firstSteps.get(room) ?? new Map<string, string | null>();
  if (!known.has(to)) {
    const route = findRoute(world, room, { isGoal: ({ id }) => id === to, mayTake: () => true });
    firstSteps.set(room, known.set(to, route && (route[0] ? (room.exits[route[0]] ?? null) : from)));
  }
  return known.get(to) ?? null;
}

function movedOn(now: Situation, guard: Guard): Patrol {
  const patrol = patrolOf(now, guard);
  const { room, step, heading, pause } = patrol;
  if (pause > 0) return { ...patrol, pause: pause - 1 };
  if (heading !== null) {
    const next = stepTowards(now, room, heading) ?? room;
    const hasArrived = next === heading || next === room;
    return hasArrived ? { ...patrol, room: next, heading: null, pause: PAUSES.searching } : { ...patrol, room: next };
  }
  const route = roundOf(now, guard);
  const post = at(route, step % route.length);
  if (room !== post) return { ...patrol, room: stepTowards(now, room, post) ?? room };
  const onward = (step + 1) % route.length;
  return { ...patrol, room: at(route, onward), step: onward };
}

export function moveGuards(turn: Turn): void {
  const patrols = new Map(turn.state.patrols);
  for (const guard of walkingGuards(turn)) patrols.set(guard.id, movedOn(turn, guard));
  turn.change({ patrols });
}
