import { at } from '../../../../core/lists';
import type { Board, Fixture } from './board-parts';
import type { Cell } from './ring';

export interface Rise {
  from: Cell;
  to: Cell;
}

export function fixtureAt({ pieces }: Board, cell: Cell): Fixture | null {
  const piece = pieces[cell];
  return piece && piece.kind !== 'inner' ? piece : null;
}

export function hasPieces({ pieces }: Board): boolean {
  return pieces.some(Boolean);
}

/** Whether a dart's flight ends in this cell. */
export function stopsADart({ balloons, pieces }: Board, cell: Cell): boolean {
  const kind = pieces[cell]?.kind;
  return balloons[cell] !== null || kind === 'firecracker' || kind === 'fan';
}

function neighboursOf(size: number, cell: Cell): Cell[] {
  const column = cell % size;
  const beside = [...(column > 0 ? [cell - 1] : []), ...(column < size - 1 ? [cell + 1] : [])];
  return [cell - size, ...beside, cell + size].filter((other) => other >= 0 && other < size * size);
}

/** What goes up with the firecracker in `struck`: every firecracker that a blast touches goes off too. */
export function blastOf({ size, balloons, pieces }: Board, struck: Cell): { firecrackers: Cell[]; cells: Cell[] } {
  const firecrackers = new Set([struck]);
  const cells = new Set<Cell>();
  for (const firecracker of firecrackers) {
    for (const cell of neighboursOf(size, firecracker)) {
      if (balloons[cell]) cells.add(cell);
      else if (pieces[cell]?.kind === 'firecracker') firecrackers.add(cell);
    }
  }
  return { firecrackers: [...firecrackers], cells: [...cells] };
}

/** The cells that a fan blows through, from the top down. Any other fixture shelters what is above it. */
export function updraughtOf(board: Board, fan: Cell): Cell[] {
  const cells: Cell[] = [];
  for (let cell = fan - board.size; cell >= 0 && !fixtureAt(board, cell); cell -= board.size) cells.unshift(cell);
  return cells;
}

/** How the fans close the gaps above them, in an order in which each balloon finds its new cell empty. */
export function risesOn(board: Board): Rise[] {
  const rises: Rise[] = [];
  board.pieces.forEach((piece, fan) => {
    if (piece?.kind !== 'fan') return;
    const cells = updraughtOf(board, fan);
    for (const [place, from] of cells.filter((cell) => board.balloons[cell]).entries())
      if (from !== cells[place]) rises.push({ from, to: at(cells, place) });
  });
  return rises;
}

export function afterRises(board: Board, rises: Rise[]): Board {
  if (rises.length === 0) return board;
  const [balloons, pieces] = [[...board.balloons], [...board.pieces]];
  for (const { from, to } of rises) {
    [balloons[to], balloons[from]] = [at(balloons, from), null];
    [pieces[to], pieces[from]] = [at(pieces, from), null];
  }
  return { size: board.size, balloons, pieces, darts: board.darts };
}
