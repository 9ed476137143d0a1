import { burstBy, isCleared, type Landing, type Shot, usefulShots } from './board';
import type { Board } from './board-parts';
import { positionKey } from './solver';

/** A board that useful shots can reach, with every useful shot from it. */
export interface Position {
  board: Board;
  moves: Move[];
  /** The fewest shots that win from here, or Infinity. */
  toWin: number;
}

export interface Move extends Landing {
  to: Position;
}

/** Every position, each after all those that it leads to, so the start is last. Null if there are more than `most`. */
export function positionsFrom(start: Board, most: number): Position[] | null {
  const known = new Map<string, Position>();
  const visit = (board: Board): Position | null => {
    const key = positionKey(board);
    const met = known.get(key);
    if (met) return met;
    if (known.size >= most) return null;

    const position: Position = { board, moves: [], toWin: isCleared(board) ? 0 : Infinity };
    for (const { shot, rises, board: after } of position.toWin === 0 ? [] : usefulShots(board)) {
      const to = visit(after);
      if (!to) return null;
      position.moves.push({ shot, rises, board: to.board, to });
      position.toWin = Math.min(position.toWin, to.toWin + 1);
    }
    known.set(key, position);
    return position;
  };
  return visit(start) && known.size <= most ? [...known.values()] : null;
}

/** The moves that keep to a shortest win. */
export function bestMoves({ moves, toWin }: Position): Move[] {
  return moves.filter(({ to }) => to.toWin < toWin);
}

/** What a dart did, whenever it did it. */
function jobOf(shot: Shot): string {
  return `${shot.slot}:${burstBy(shot)}`;
}

/**
 * The shortest wins, each as its darts' jobs: the same jobs in another order are the same way. It lists `most` at
 * most.
 */
export function waysFrom(start: Position, most: number): string[][] {
  const known = new Map<Position, string[][]>();
  const visit = (position: Position): string[][] => {
    if (position.toWin === 0) return [[]];
    const met = known.get(position);
    if (met) return met;
    const ways = new Map<string, string[]>();
    for (const { shot, to } of bestMoves(position)) {
      for (const rest of ways.size < most ? visit(to) : []) {
        const jobs = [jobOf(shot), ...rest].sort();
        ways.set(jobs.join(' '), jobs);
      }
    }
    const listed = [...ways.values()].slice(0, most);
    known.set(position, listed);
    return listed;
  };
  return visit(start);
}
