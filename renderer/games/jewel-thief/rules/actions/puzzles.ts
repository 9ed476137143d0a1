import { DIRECTIONS } from '../../world/directions';
import type { Puzzle } from '../../world/model';
import { happen, makeNoise } from '../consequences';
import type { Refusal } from '../events';
import { isDark } from '../sight';
import type { Situation } from '../state';
import type { Turn } from '../turn';
import { isAnswer } from './answers';

/** Why the waiting puzzle cannot be taken up now, if it cannot. */
export function obstacleTo(now: Situation, { id, needs }: Puzzle): Refusal | null {
  if (now.foes.length > 0) return { type: 'foe-present' };
  if (isDark(now)) return { type: 'too-dark' };
  if (now.state.failedHere) return { type: 'puzzle-failed', puzzle: id };
  return needs && now.held(needs.item) === 0 ? { type: 'puzzle-needs', puzzle: id } : null;
}

export const attemptsLeft = ({ state }: Situation, { attempts }: Puzzle): number =>
  Math.max(1, attempts - state.wrongAnswers);

function posePuzzle(turn: Turn, puzzle: Puzzle): void {
  turn.mark(`met:${puzzle.id}`);
  if (turn.state.puzzle !== puzzle.id) turn.change({ puzzle: puzzle.id });
  turn.tell({
    type: 'posed',
    puzzle: puzzle.id,
    attemptsLeft: attemptsLeft(turn, puzzle),
    holds: isHeldByPuzzle(turn),
  });
}

/** A patient puzzle holds nobody who has yet to try it. */
export function isHeldByPuzzle({ state, waitingPuzzle }: Situation): boolean {
  return state.puzzle !== null && !(waitingPuzzle?.patient && state.wrongAnswers === 0);
}

/** Whether all that a patient puzzle does is open doors here that something else has opened. */
function isMoot(now: Situation, { id, patient }: Puzzle): boolean {
  const { room, world } = now;
  const doors = DIRECTIONS.filter((direction) => room.locks[direction]?.keys.includes(`puzzle:${id}`));
  const hasGifts = world.scenes.get(`puzzle:${id}`)?.some(({ gives }) => gives.length > 0);
  return patient && !hasGifts && doors.length > 0 && !doors.some((direction) => now.isLocked(room, direction));
}

/** Starts the room's next puzzle if it starts by itself, and otherwise says that it is there. */
export function meetPuzzle(turn: Turn): void {
  const puzzle = turn.waitingPuzzle;
  if (!puzzle || turn.foes.length > 0 || turn.state.outcome !== 'playing' || isMoot(turn, puzzle)) return;
  if (obstacleTo(turn, puzzle) || (puzzle.patient && turn.has(`met:${puzzle.id}`))) mentionPuzzle(turn);
  else posePuzzle(turn, puzzle);
}

export function mentionPuzzle(turn: Turn): void {
  const puzzle = turn.waitingPuzzle;
  if (!puzzle || turn.foes.length > 0) return;
  if (turn.state.puzzle !== null) posePuzzle(turn, puzzle);
  else if (!isMoot(turn, puzzle) && !isDark(turn))
    turn.tell({ type: 'puzzle-waits', puzzle: puzzle.id, obstacle: obstacleTo(turn, puzzle) });
}

function puzzleAtHand(turn: Turn): Puzzle | null {
  const puzzle = turn.waitingPuzzle;
  const obstacle = puzzle ? obstacleTo(turn, puzzle) : ({ type: 'no-puzzle' } as const);
  if (obstacle) turn.refuse(obstacle);
  return obstacle ? null : (puzzle ?? null);
}

export function solve(turn: Turn): void {
  const puzzle = puzzleAtHand(turn);
  if (puzzle) posePuzzle(turn, puzzle);
}

export function answer(turn: Turn, text: string): void {
  const puzzle = puzzleAtHand(turn);
  if (!puzzle) return;
  if (isAnswer(puzzle, text)) {
    turn.change({ puzzle: null, wrongAnswers: 0 });
    turn.tell({ type: 'solved', puzzle: puzzle.id });
    happen(turn, `puzzle:${puzzle.id}`);
    // The last puzzle of a world ends the game, whatever else is in the room.
    if (!turn.world.goals.some((goal) => goal.type === 'puzzle' && goal.puzzle === puzzle.id)) meetPuzzle(turn);
    return;
  }
  const isNowHeld = puzzle.patient && turn.state.wrongAnswers === 0;
  turn.change({ puzzle: puzzle.id, wrongAnswers: turn.state.wrongAnswers + 1 });
  if (turn.state.wrongAnswers < puzzle.attempts)
    turn.refuse({ type: 'wrong-answer', attemptsLeft: attemptsLeft(turn, puzzle), isNowHeld });
  else fail(turn, puzzle);
}

export function giveUp(turn: Turn): void {
  const puzzle = turn.waitingPuzzle;
  if (!puzzle || turn.state.puzzle === null) return turn.refuse({ type: 'not-held-by-puzzle' });
  if (isHeldByPuzzle(turn)) return fail(turn, puzzle);
  turn.change({ puzzle: null });
  turn.tell({ type: 'left-puzzle' });
}

function fail(turn: Turn, puzzle: Puzzle): void {
  turn.change({ puzzle: null, failedHere: true });
  turn.tell({ type: 'failed', puzzle: puzzle.id });
  makeNoise(turn, `puzzle:${puzzle.id}`);
}
