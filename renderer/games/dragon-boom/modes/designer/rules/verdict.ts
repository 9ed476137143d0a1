import { at } from '../../../../../core/lists';
import { balloonsOn, isCleared } from '../../../common/rules/board';
import type { Board } from '../../../common/rules/board-parts';
import { risesOn } from '../../../common/rules/pieces';
import { bestMoves, type Position, positionsFrom, waysFrom } from '../../../common/rules/positions';
import type { Cell, Slot } from '../../../common/rules/ring';
import { fewestShotsWithin } from '../../../common/rules/solver';

/** What could be taken away without changing any win in par. */
export interface Spares {
  darts: Slot[];
  pieces: Cell[];
}

/** What the solver makes of a design. A null is something that the board is too large for it to tell. */
export type Verdict =
  | { kind: 'empty' | 'gave-up' }
  /** A fan would lift these balloons before the first shot. */
  | { kind: 'unsettled'; cells: Cell[] }
  | { kind: 'unwinnable'; fewestLeft: number | null }
  | { kind: 'winnable'; par: number; ways: number | null; spares: Spares | null };

/** Ways are counted up to this. */
export const MANY_WAYS = 100;

/** In positions: for going through all of a board's, for doing so again without each piece, and for par alone. */
const BUDGET = { whole: 12_000, pieces: 60_000, par: 80_000 };

/** The same for two boards if their shortest wins are the same darts in the same orders. */
function winsOf(start: Position): string {
  const levels: string[] = [];
  let orders = new Map([[start, 1]]);
  while (orders.size > 0) {
    const [next, bySlot] = [new Map<Position, number>(), start.board.darts.map(() => 0)];
    for (const [from, count] of orders) {
      for (const { shot, to } of bestMoves(from)) {
        next.set(to, (next.get(to) ?? 0) + count);
        bySlot[shot.slot] = at(bySlot, shot.slot) + count;
      }
    }
    levels.push(bySlot.join());
    orders = next;
  }
  return levels.join(' ');
}

function spareDarts(start: Position): Slot[] {
  const [onAWay, fired] = [new Set([start]), new Set<Slot>()];
  for (const from of onAWay) {
    for (const { shot, to } of bestMoves(from)) {
      onAWay.add(to);
      fired.add(shot.slot);
    }
  }
  return start.board.darts.flatMap((dart, slot) => (dart && !fired.has(slot) ? slot : []));
}

/** A piece that is only in the way is needed too, so each is taken off to see what changes. */
function sparePieces(start: Position, budget: number): Cell[] | null {
  const { board } = start;
  const [wins, spare] = [winsOf(start), [] as Cell[]];
  let left = budget;
  for (const [cell, piece] of board.pieces.entries()) {
    const lesser = { ...board, pieces: board.pieces.with(cell, null) };
    if (!piece || risesOn(lesser).length > 0) continue;
    const positions = positionsFrom(lesser, left);
    if (!positions) return null;
    left -= positions.length;
    if (winsOf(at(positions, positions.length - 1)) === wins) spare.push(cell);
  }
  return spare;
}

export function verdictOn(board: Board, budget = BUDGET): Verdict {
  if (isCleared(board)) return { kind: 'empty' };
  const cells = risesOn(board).map(({ from }) => from);
  if (cells.length > 0) return { kind: 'unsettled', cells };

  const positions = positionsFrom(board, budget.whole);
  if (!positions) {
    const shots = fewestShotsWithin(board, budget.par);
    if (shots === undefined) return { kind: 'gave-up' };
    return shots
      ? { kind: 'winnable', par: shots.length, ways: null, spares: null }
      : { kind: 'unwinnable', fewestLeft: null };
  }

  const start = at(positions, positions.length - 1);
  if (start.toWin === Infinity)
    return { kind: 'unwinnable', fewestLeft: Math.min(...positions.map((each) => balloonsOn(each.board))) };
  const pieces = sparePieces(start, budget.pieces);
  return {
    kind: 'winnable',
    par: start.toWin,
    ways: waysFrom(start, MANY_WAYS).length,
    spares: pieces && { darts: spareDarts(start), pieces },
  };
}

export const countOf = ({ darts, pieces }: Spares): number => darts.length + pieces.length;
