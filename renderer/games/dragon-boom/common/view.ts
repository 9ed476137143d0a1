import { range } from '../../../core/lists';
import type { Board, Colour, Piece } from './rules/board-parts';
import { EDGES, slotAt } from './rules/ring';

interface BoardText {
  grid: string[];
  darts: Record<string, string>;
  /** Left out of a board that has none. */
  pieces?: (Piece & { row: number; column: number })[];
}

/** A dot stands for a cell with no balloon, or a slot with no dart. */
export function boardAsText({ size, balloons, pieces, darts }: Board): BoardText {
  const lanes = range(size);
  const spelt = (colourIn: (lane: number) => Colour | null | undefined): string =>
    lanes.map((lane) => colourIn(lane) ?? '.').join('');
  const placed = pieces.flatMap((piece, cell) =>
    piece ? { ...piece, row: Math.floor(cell / size), column: cell % size } : [],
  );
  return {
    grid: lanes.map((row) => spelt((column) => balloons[row * size + column])),
    darts: Object.fromEntries(EDGES.map((edge) => [edge, spelt((lane) => darts[slotAt(size, edge, lane)])])),
    ...(placed.length > 0 && { pieces: placed }),
  };
}
