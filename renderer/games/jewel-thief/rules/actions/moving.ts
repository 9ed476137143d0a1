import { DIRECTIONS, type Direction } from '../../world/directions';
import type { Room } from '../../world/model';
import { exitsOf, get, itemOf } from '../../world/queries';
import { alertWitnesses, happen, makeNoise } from '../consequences';
import type { Refusal } from '../events';
import { seize } from '../guards/capture';
import { aboutToCatchUp, captorsFacing, escapes, giveChase, hunters, isTheGetaway, pursuers } from '../guards/chase';
import { tread } from '../guards/stealth';
import { FULL_HEALTH, type Situation } from '../state';
import { keepsTime, passTime } from '../time';
import type { Turn } from '../turn';
import { sufferBlows } from './fighting';
import { isHeldByPuzzle, meetPuzzle } from './puzzles';

export function keysFor(room: Room, direction: Direction): string[] {
  return room.locks[direction]?.keys.flatMap((key) => itemOf(key) ?? []) ?? [];
}

export function keyHeldFor(now: Situation, room: Room, direction: Direction): string | undefined {
  return keysFor(room, direction).find((item) => now.held(item) > 0);
}

export function wayBack(now: Situation): Direction | undefined {
  return exitsOf(now.room).find(([direction, to]) => to === now.state.cameFrom && now.isOpen(now.room, direction))?.[0];
}

/** Where “flee” goes when no way is named. */
export function wayToRun(now: Situation): Direction | undefined {
  if (captorsFacing(now).length > 0) return escapes(now)[0];
  // The way back is where a pursuer is, and the choice of another is the thief's.
  return pursuers(now).length > 0 ? undefined : wayBack(now);
}

function barrierAt(now: Situation, direction: Direction): Refusal | null {
  const { room } = now;
  if (room.exits[direction] === undefined) return { type: 'no-exit', direction };
  const seal = now.sealOn(room, direction);
  if (seal) return { type: 'sealed', text: seal.text, direction };
  if (now.isLocked(room, direction))
    return { type: 'locked', room: room.id, direction, keyHeld: keyHeldFor(now, room, direction) ?? null };
  const [hunter] = hunters(now);
  return hunter && isTheGetaway(now, direction) ? { type: 'no-getaway', character: hunter.id } : null;
}

function obstacleToWalking(now: Situation, direction: Direction): Refusal | null {
  if (isHeldByPuzzle(now)) return { type: 'held-by-puzzle' };
  const [foe] = now.foes;
  return foe ? { type: 'held-by-foe', character: foe.id } : barrierAt(now, direction);
}

export function go(turn: Turn, direction: Direction): void {
  const obstacle = obstacleToWalking(turn, direction);
  if (obstacle) return turn.refuse(obstacle);
  walkOff(turn, direction);
}

/** Silent, and slow: the world has a turn before the thief moves, as well as one after. */
export function sneak(turn: Turn, direction: Direction): void {
  const obstacle = obstacleToWalking(turn, direction);
  if (obstacle) return turn.refuse(obstacle);
  if (keepsTime(turn.world)) passTime(turn, turn.state.timers);
  if (turn.state.outcome === 'playing' && turn.carriedTo === null && !obstacleToWalking(turn, direction))
    leave(turn, direction);
}

export function flee(turn: Turn, chosen: Direction | null): void {
  if (isHeldByPuzzle(turn)) return turn.refuse({ type: 'held-by-puzzle' });
  const { foes, room, world } = turn;
  const [captor] = captorsFacing(turn);
  const direction = chosen ?? wayToRun(turn);
  if (chosen === null && foes.length === 0 && pursuers(turn).length === 0)
    return turn.refuse({ type: 'nothing-to-flee' });
  if (!direction)
    return turn.refuse({
      type: 'no-way-back',
      suggestion: DIRECTIONS.find((each) => turn.isOpen(room, each) && each !== wayBack(turn)) ?? 'north',
    });
  const barrier = barrierAt(turn, direction);
  if (barrier) return turn.refuse(barrier);
  if (captor && !escapes(turn).includes(direction)) return seize(turn, captor, 'dodged');

  if (room.exits[direction] !== turn.state.cameFrom) {
    const blocker = foes.find(({ id }) => get(world.characters, id).bars);
    if (blocker) return turn.refuse({ type: 'barred-by-foe', character: blocker.id });
    sufferBlows(turn, foes);
    if (turn.state.outcome === 'dead') return;
  }
  if (foes.length > 0) turn.tell({ type: 'fled', direction });
  walkOff(turn, direction);
}

function walkOff(turn: Turn, direction: Direction): void {
  const pursuer = aboutToCatchUp(turn);
  if (pursuer) return seize(turn, pursuer, 'overtaken');
  leave(turn, direction);
  tread(turn);
}

function leave(turn: Turn, direction: Direction): void {
  const { exits, oneWay, id } = turn.room;
  const to = exits[direction] ?? id;
  if (to !== turn.state.cameFrom) alertWitnesses(turn);
  if (oneWay[direction]) turn.tell({ type: 'scene', text: oneWay[direction] });
  moveTo(turn, to);
}

export function moveTo(turn: Turn, to: string): void {
  const from = turn.room;
  turn.change({ room: to, cameFrom: from.id, puzzle: null, wrongAnswers: 0, failedHere: false, hiding: null });
  giveChase(turn, from);
  arrive(turn);
}

export function arrive(turn: Turn): void {
  const { room } = turn;
  // Described as it will be, since arriving may itself open a door.
  turn.tell({ type: 'arrived', state: { ...turn.state, marks: turn.state.marks.add(`room:${room.id}`) } });
  // A new game must not overwrite the checkpoint of the last one before a step is taken.
  const rests = room.checkpoint && turn.state.cameFrom !== null;
  if (rests) turn.change({ health: FULL_HEALTH });
  const isNew = !turn.has(`room:${room.id}`);
  happen(turn, `room:${room.id}`);
  if (isNew) {
    turn.change({ roomsSeen: turn.state.roomsSeen + 1 });
    makeNoise(turn, `room:${room.id}`);
  }
  if (rests) turn.tell({ type: 'reached-checkpoint' });
  meetPuzzle(turn);
}
