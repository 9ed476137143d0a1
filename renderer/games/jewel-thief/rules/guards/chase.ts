import type { Direction } from '../../world/directions';
import type { Guard, Room, World } from '../../world/model';
import { exitsOf, get, stairsAt } from '../../world/queries';
import { countOf } from '../../world/stock';
import type { Trick } from '../events';
import type { Situation } from '../state';
import type { Turn } from '../turn';
import { changePatrol, guardsIn, isWalking, PAUSES, patrolOf } from './patrols';

/** After the first dash, the thief can run this many more rooms. */
const BREATH = 2;
/** Long enough for the thief to sneak out of the room before the door opens. */
const FINDING_A_KEY = 3;

/** Whether guards take a thief whom they reach. Otherwise they fight. */
export const takesPrisoners = ({ captures }: World): boolean => captures.length > 0;

export const isACaptor = (world: World, id: string): boolean =>
  takesPrisoners(world) && world.guards.some((guard) => guard.id === id);

/** Those who have seen the thief, are in the room, and will make the arrest after one more move. */
export function captorsFacing({ world, foes }: Situation): Guard[] {
  if (foes.length === 0 || !takesPrisoners(world)) return [];
  return world.guards.filter(({ id }) => foes.some((foe) => foe.id === id));
}

/** Those who are a room behind. */
export function pursuers(now: Situation): Guard[] {
  return now.world.guards.filter((guard) => patrolOf(now, guard).chase !== null && isWalking(now, guard));
}

export const hunters = (now: Situation): Guard[] => [...captorsFacing(now), ...pursuers(now)];

/** Whether a step would win the game. Nobody makes a getaway with a guard at their heels. */
export function isTheGetaway(now: Situation, direction: Direction): boolean {
  const to = now.room.exits[direction] ?? '';
  return now.world.goals.some(
    (goal) => goal.type === 'escape' && goal.rooms.includes(to) && countOf(now.carried, goal.item) > 0,
  );
}

/** Nobody runs past a guard: so it is back the way that the thief came, or else any way but the one that he came. */
export function escapes(now: Situation): Direction[] {
  const entrances = captorsFacing(now).map((guard) => patrolOf(now, guard).from);
  const isFree = (to: string): boolean =>
    entrances.every((from) => (from === null ? to === now.state.cameFrom : to !== from));
  return exitsOf(now.room).flatMap(([direction, to]) =>
    now.isOpen(now.room, direction) && isFree(to) && !isTheGetaway(now, direction) ? direction : [],
  );
}

/** The pursuer who will catch the thief in the next doorway, if one will. */
export const aboutToCatchUp = (now: Situation): Guard | undefined =>
  pursuers(now).find((guard) => patrolOf(now, guard).chase === 0);

/** Guards whom the thief has just left behind in a room follow, a move later, with their wounds. */
export function giveChase(turn: Turn, from: Room): void {
  const heading = turn.state.room;
  for (const guard of pursuers(turn))
    changePatrol(turn, guard, { heading, pause: 0, chase: (patrolOf(turn, guard).chase ?? 1) - 1 });
  const foes = turn.foesIn(from);
  const left = turn.world.guards.filter(({ id }) => foes.some((foe) => foe.id === id));
  if (left.length === 0) return;
  // Two parties in two rooms could bat the thief between them for ever. So they join up, which leaves one room free.
  const pause = guardsIn(turn, heading).length > 0 ? 0 : PAUSES.listening;
  const chase = takesPrisoners(turn.world) ? BREATH : null;
  turn.setFoes(
    from,
    foes.filter((foe) => !left.some(({ id }) => id === foe.id)),
  );
  for (const guard of left) {
    const { health } = foes.find(({ id }) => id === guard.id) ?? patrolOf(turn, guard);
    changePatrol(turn, guard, { room: from.id, health, heading, pause, chase, from: null });
  }
}

/** He stops facing or following the thief, and goes back to his round. */
export function callOff(turn: Turn, guard: Guard): void {
  const { foes, room } = turn;
  if (foes.some(({ id }) => id === guard.id))
    turn.setFoes(
      room,
      foes.filter(({ id }) => id !== guard.id),
    );
  changePatrol(turn, guard, { heading: null, pause: 0, chase: null, from: null });
}

function isBehindADoor(now: Situation, guard: Guard): boolean {
  const { world, room } = now;
  const his = get(world.rooms, patrolOf(now, guard).room);
  const hasADoor = (from: Room, { id }: Room): boolean =>
    exitsOf(from).some(([direction, to]) => to === id && !stairsAt(world, from, direction));
  return !(room.isOutdoors && his.isOutdoors) && (hasADoor(room, his) || hasADoor(his, room));
}

const wiseTo = (now: Situation, trick: Trick): Guard | undefined =>
  pursuers(now).find(({ id }) => now.has(`tricked:${id}:${trick}`));

/** What would shake off the pursuit from here. */
export function tricksLeft(now: Situation): Trick[] {
  const isToHand = {
    hide: now.room.hidingPlaces.length > 0,
    door: pursuers(now).every((guard) => isBehindADoor(now, guard)),
    throw: now.state.pack.length > 0,
  };
  return (['hide', 'door', 'throw'] as const).filter((trick) => isToHand[trick] && !wiseTo(now, trick));
}

/** False once the turn has been told that a pursuer has seen this one before. */
export function isFresh(turn: Turn, trick: Trick): boolean {
  const guard = wiseTo(turn, trick);
  if (guard) turn.refuse({ type: 'stale-trick', character: guard.id, trick });
  return !guard;
}

/** Ends any chase. After a throw, `landing` is where he runs on to. */
export function playTrick(turn: Turn, trick: Trick, landing = turn.room): void {
  const outcomes = {
    hide: {},
    door: { pause: FINDING_A_KEY },
    throw: { room: landing.id, heading: null, pause: PAUSES.searching + 1 },
  };
  for (const guard of pursuers(turn)) {
    turn.mark(`tricked:${guard.id}:${trick}`);
    changePatrol(turn, guard, { chase: null, ...outcomes[trick] });
    turn.tell({ type: 'tricked', character: guard.id, trick });
  }
}

export function shutDoor(turn: Turn): void {
  const unhindered = pursuers(turn).find((guard) => !isBehindADoor(turn, guard));
  const [facing] = captorsFacing(turn);
  if (facing) turn.refuse({ type: 'no-time', character: facing.id });
  else if (unhindered) turn.refuse({ type: 'no-door', character: unhindered.id });
  else if (isFresh(turn, 'door')) playTrick(turn, 'door');
}

export function tellOfPursuit(turn: Turn): void {
  const [guard] = pursuers(turn);
  if (guard)
    turn.tell({
      type: 'chased',
      character: guard.id,
      roomsLeft: patrolOf(turn, guard).chase ?? 0,
      tricks: tricksLeft(turn),
    });
}
