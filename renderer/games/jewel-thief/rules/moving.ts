import { DIRECTIONS, type Direction, exitsOf, get, itemOf, type Room } from '../world/model';
import { alertWitnesses, happen, makeNoise } from './consequences';
import { describeRoom } from './describe';
import { sufferBlows } from './fighting';
import { isHeldByPuzzle, meetPuzzle } from './puzzles';
import { FULL_HEALTH, type Situation } from './state';
import { Turn } from './turn';

const HELD_BY_PUZZLE = 'You cannot leave in the middle of a puzzle. Answer it, or “give up”.';

export function keyHeldFor(now: Situation, room: Room, direction: Direction): string | undefined {
  return room.locks[direction]?.keys.flatMap((key) => itemOf(key) ?? []).find((item) => now.held(item) > 0);
}

export function wayBack(now: Situation): Direction | undefined {
  return exitsOf(now.room).find(([direction, to]) => to === now.state.cameFrom && now.isOpen(now.room, direction))?.[0];
}

function barrierAt(turn: Turn, direction: Direction): string | null {
  const { room } = turn;
  if (room.exits[direction] === undefined) return `There is no way ${direction} from here.`;
  if (turn.isSealed(room, direction)) return room.seals[direction]?.text ?? null;
  if (!turn.isLocked(room, direction)) return null;
  const key = keyHeldFor(turn, room, direction);
  const advice = key === undefined ? '' : ` Try “use ${get(turn.world.items, key).name.toLowerCase()}”.`;
  return (room.locks[direction]?.shut || `The way ${direction} is locked.`) + advice;
}

export function go(turn: Turn, direction: Direction): void {
  if (isHeldByPuzzle(turn)) return turn.refuse(HELD_BY_PUZZLE);
  const [foe] = turn.foes;
  if (foe)
    return turn.refuse(`${get(turn.world.characters, foe.id).name} will not let you stroll off. Attack, or flee.`);
  const barrier = barrierAt(turn, direction);
  if (barrier) turn.refuse(barrier);
  else leave(turn, direction);
}

export function flee(turn: Turn, chosen: Direction | null): void {
  if (isHeldByPuzzle(turn)) return turn.refuse(HELD_BY_PUZZLE);
  const { foes, room, world } = turn;
  const direction = chosen ?? wayBack(turn);
  if (chosen === null && foes.length === 0) return turn.refuse('There is nothing here to flee from.');
  if (!direction)
    return turn.refuse(`Flee which way? Try “flee ${DIRECTIONS.find((each) => turn.isOpen(room, each)) ?? 'north'}”.`);
  const barrier = barrierAt(turn, direction);
  if (barrier) return turn.refuse(barrier);

  if (room.exits[direction] !== turn.state.cameFrom) {
    const blocker = foes.map(({ id }) => get(world.characters, id)).find(({ bars }) => bars);
    if (blocker) return turn.refuse(`${blocker.name} bars the way. Fight, or flee the way you came.`);
    sufferBlows(turn, foes);
    if (turn.state.outcome === 'dead') return;
  }
  if (foes.length > 0) turn.say(`You flee ${direction}.`);
  leave(turn, direction);
}

function leave(turn: Turn, direction: Direction): void {
  const from = turn.room;
  const to = from.exits[direction] ?? from.id;
  if (to !== turn.state.cameFrom) alertWitnesses(turn);
  turn.say(from.oneWay[direction] ?? '', 'story');
  turn.change({ room: to, cameFrom: from.id, puzzle: null, wrongAnswers: 0, failedHere: false });
  arrive(turn);
}

export function arrive(turn: Turn): void {
  const { room } = turn;
  // Described as it will be, since arriving may itself open a door.
  const view = new Turn(turn.world, { ...turn.state, marks: turn.state.marks.add(`room:${room.id}`) });
  describeRoom(view);
  turn.lines.push(...view.lines);
  // A new game must not overwrite the checkpoint of the last one before a step is taken.
  if (room.checkpoint && turn.state.cameFrom !== null) {
    turn.change({ health: FULL_HEALTH });
    turn.reachedCheckpoint = true;
  }
  const isNew = !turn.has(`room:${room.id}`);
  happen(turn, `room:${room.id}`);
  if (isNew) {
    turn.change({ roomsSeen: turn.state.roomsSeen + 1 });
    makeNoise(turn, `room:${room.id}`);
  }
  meetPuzzle(turn);
}
