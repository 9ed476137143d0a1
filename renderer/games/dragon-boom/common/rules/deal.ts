import { Random } from '../../../../core/random';
import { LEVELS, type LevelName } from '../content/levels';
import type { Board } from './board-parts';
import { generatePuzzle } from './generator';

/** A board to be played against the clock. */
export interface Deal {
  level: LevelName;
  board: Board;
}

export function dealBoard(level: LevelName, seed: number): Deal {
  return { level, board: generatePuzzle(LEVELS[level], Random.fromSeed(seed)).board };
}

export interface ChosenBoard {
  code: string;
  par: number;
}
