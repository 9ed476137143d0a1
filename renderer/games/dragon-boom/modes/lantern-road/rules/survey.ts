import { burstBy, isCleared, usefulShots } from '../../../common/rules/board';
import type { Board } from '../../../common/rules/board-parts';
import { positionKey } from '../../../common/rules/solver';

/** What a board asks of a player, worked out exactly over every position that useful shots can reach. */
export interface Survey {
  /** Infinity if it cannot be cleared. */
  par: number;
  /** The most shots that a win can take. */
  longestWin: number;
  /** The chance of winning by useful shots picked at random. */
  anyShotLuck: number;
  /** The same, for a player who picks one that bursts nothing only when there is no other. */
  burstingLuck: number;
}

/** No board of the road, and no daily one, has more. That keeps a hint quick. */
export const MOST_POSITIONS = 1500;

const WON: Survey = { par: 0, longestWin: 0, anyShotLuck: 1, burstingLuck: 1 };
const LOST: Survey = { par: Infinity, longestWin: -Infinity, anyShotLuck: 0, burstingLuck: 0 };

type Choice = { burst: number; after: Survey };

function surveyOfChoices(choices: Choice[]): Survey {
  if (choices.every(({ after }) => after === LOST)) return LOST;
  const bursting = choices.some(({ burst }) => burst > 0) ? choices.filter(({ burst }) => burst > 0) : choices;
  return {
    par: 1 + Math.min(...choices.map(({ after }) => after.par)),
    longestWin: 1 + Math.max(...choices.map(({ after }) => after.longestWin)),
    anyShotLuck: choices.reduce((sum, { after }) => sum + after.anyShotLuck, 0) / choices.length,
    burstingLuck: bursting.reduce((sum, { after }) => sum + after.burstingLuck, 0) / bursting.length,
  };
}

/** Null for a board with more than `mostPositions`. */
export function survey(start: Board, mostPositions: number): Survey | null {
  const known = new Map<string, Survey>();
  const visit = (board: Board): Survey => {
    if (isCleared(board)) return WON;
    if (known.size > mostPositions) return LOST;
    const key = positionKey(board);
    const found =
      known.get(key) ??
      surveyOfChoices(
        usefulShots(board).map((next) => ({ burst: burstBy(next.shot).length, after: visit(next.board) })),
      );
    known.set(key, found);
    return found;
  };
  const found = visit(start);
  return known.size > mostPositions ? null : found;
}

/** The luckier random player's chance. */
export function luckOf({ anyShotLuck, burstingLuck }: Survey): number {
  return Math.max(anyShotLuck, burstingLuck);
}

/** Each point halves the chance of winning by luck. */
export function difficultyOf(found: Survey): number {
  return Math.log2(1 / luckOf(found));
}
