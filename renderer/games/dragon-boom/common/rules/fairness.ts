import { range } from '../../../../core/lists';
import type { Level } from '../content/levels';
import { canPop, isCleared, isStuck, shoot } from './board';
import type { Board } from './board-parts';
import { type Edge, lineOf, type Slot, slotAt, stepsBetween } from './ring';

/** A person's pace. */
const STEP_MS = 150;
const SHOT_MS = 600;

/** A solution must fit in two thirds of the timer, which leaves a third for looking. */
export function paceBudgetMs(level: Level): number {
  return (level.seconds * 1000 * 2) / 3;
}

export function shotCostMs(size: number, reticle: Slot, slot: Slot): number {
  return stepsBetween(size, reticle, slot) * STEP_MS + SHOT_MS;
}

/** N shots clear N² balloons only if each takes a whole line, and a cleared row cuts every column. */
export function clearsInFewShots({ size, balloons }: Board): boolean {
  const isStriped = (edge: Edge): boolean =>
    range(size).every(
      (lane) => new Set(lineOf(size, slotAt(size, edge, lane)).map((cell) => balloons[cell])).size === 1,
    );
  return isStriped('top') || isStriped('left');
}

/** Whether circling clockwise and firing whatever matches clears the board. */
export function clearsByCircling(start: Board): boolean {
  let board = start;
  while (!isCleared(board) && !isStuck(board)) {
    for (const slot of range(4 * board.size)) {
      if (canPop(board, slot)) board = shoot(board, slot)?.board ?? board;
    }
  }
  return isCleared(board);
}
