import { Random } from '../../../core/random';
import { LEVELS, type LevelName } from '../content/levels';
import type { Board } from './board';
import { generatePuzzle } from './generator';

/** A board to be played against the clock. */
export interface Deal {
  level: LevelName;
  board: Board;
  /** For the daily board, its calendar date in days since 1970. */
  day: number | null;
}

export function dealBoard(level: LevelName, seed: number): Deal {
  return { level, board: generatePuzzle(LEVELS[level], Random.fromSeed(seed)).board, day: null };
}

export function dealDaily(day: number): Deal {
  return { ...dealBoard('medium', day), day };
}

/** The daily board is free, so that a lockout can never break a streak. */
export function risksALife(deal: Deal): boolean {
  return deal.day === null;
}
