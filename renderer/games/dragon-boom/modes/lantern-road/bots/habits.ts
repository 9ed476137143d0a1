import { burstBy, isCleared, usefulShots } from '../../../common/rules/board';
import type { Board } from '../../../common/rules/board-parts';
import { positionKey } from '../../../common/rules/solver';

/** Picks a size of burst from those on offer. A shot that bursts nothing is offered only when there is no other. */
export type Habit = (sizes: number[]) => number;

export const HABITS = {
  biggest: (sizes) => Math.max(...sizes),
  smallest: (sizes) => Math.min(...sizes),
} satisfies Record<string, Habit>;

/** The chance that a habit clears the board, with its ties settled at random. At 0, no way of settling them wins. */
export function chanceOf(habit: Habit, board: Board, known = new Map<string, number>()): number {
  if (isCleared(board)) return 1;
  const key = positionKey(board);
  const chance = known.get(key) ?? mean(choicesOf(habit, board).map((next) => chanceOf(habit, next, known)));
  known.set(key, chance);
  return chance;
}

function choicesOf(habit: Habit, board: Board): Board[] {
  const landings = usefulShots(board);
  const sizes = landings.map(({ shot }) => burstBy(shot).length);
  const wanted = sizes.some(Boolean) ? habit(sizes.filter(Boolean)) : 0;
  return landings.filter((_, place) => sizes[place] === wanted).map((landing) => landing.board);
}

function mean(chances: number[]): number {
  return chances.reduce((sum, chance) => sum + chance, 0) / Math.max(1, chances.length);
}
