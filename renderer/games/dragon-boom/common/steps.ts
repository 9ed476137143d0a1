import type { Day } from '../../../core/days';
import type { Board } from './rules/board-parts';
import type { Deal } from './rules/deal';
import type { Result } from './rules/round';

/** What a player can ask of the screens. */
export type Step =
  | { type: 'onward' | 'back' | 'road' | 'designer' }
  /** The moment at which this board has finished its chapter. */
  | { type: 'chapter-lit'; number: number }
  | { type: 'road-board'; number: number }
  | { type: 'daily'; day: Day }
  | { type: 'play'; deal: Deal }
  | { type: 'finish'; result: Result }
  /** With no board, the one in progress. */
  | { type: 'practise'; board?: Board; showMe?: boolean };

export interface Navigation {
  go(step: Step): void;
}
