import { range } from '../../../core/lists';
import { type Board, canPop, isCleared, shoot } from './board';
import { lineOf, type Slot } from './ring';

export interface Advice {
  /** Shots to take back before the board can be won. */
  undos: number;
  /** The fewest shots that win from there. */
  solution: Slot[];
}

/** A balloon can only be burst by a dart of its colour in its own row or column. */
function strandsABalloon({ size, balloons, darts }: Board): boolean {
  const stranded = [...balloons];
  for (const [slot, dart] of darts.entries()) {
    for (const cell of lineOf(size, slot)) if (stranded[cell] === dart) stranded[cell] = null;
  }
  return stranded.some(Boolean);
}

/** A dart with nothing of its colour left in its line will never matter, so boards that differ only in those are one. */
function keyOf({ size, balloons, darts }: Board): string {
  const useful = darts.map((dart, slot) => (lineOf(size, slot).some((cell) => balloons[cell] === dart) ? dart : null));
  return [...balloons, ...useful].map((colour) => colour ?? '.').join('');
}

/** The fewest shots that clear a board, found breadth first. A wasted dart never helps, so only bursts are tried. */
export function fewestShots(start: Board): Slot[] | null {
  const seen = new Set<string>();
  const queue: { board: Board; shots: Slot[] }[] = [{ board: start, shots: [] }];
  for (const { board, shots } of queue) {
    if (isCleared(board)) return shots;
    for (const slot of range(4 * board.size)) {
      const next = canPop(board, slot) && shoot(board, slot)?.board;
      if (!next || strandsABalloon(next)) continue;
      const key = keyOf(next);
      if (!seen.has(key)) queue.push({ board: next, shots: [...shots, slot] });
      seen.add(key);
    }
  }
  return null;
}

/** `boards` runs from the present back to the start. Null when not even the start can be won. */
export function advise(boards: Board[]): Advice | null {
  for (const [undos, board] of boards.entries()) {
    const solution = fewestShots(board);
    if (solution) return { undos, solution };
  }
  return null;
}

export function starsFor(shots: number, par: number): number {
  if (shots <= par) return 3;
  return shots <= par + 2 ? 2 : 1;
}
