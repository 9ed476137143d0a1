import { at, range } from '../../../../../core/lists';
import { isCleared, plainBoard } from '../../../common/rules/board';
import { type Board, COLOURS, type Colour, type Piece } from '../../../common/rules/board-parts';
import { risesOn } from '../../../common/rules/pieces';
import { type Cell, edgeOf, laneOf, type Slot, slotAt } from '../../../common/rules/ring';

export const BRUSHES = ['balloon', 'inner', '/', '\\', 'lantern', 'firecracker', 'fan', 'eraser'] as const;
export type Brush = (typeof BRUSHES)[number];

export interface Paint {
  brush: Brush;
  colour: Colour;
}

/** A place on the board or its frame. The frame is at −1 and at the board's size. */
export interface Spot {
  row: number;
  column: number;
}

export type Place = { cell: Cell } | { slot: Slot };

export function blankBoard(size: number): Board {
  const nothing = (length: number): null[] => range(length).map(() => null);
  return plainBoard(size, nothing(size ** 2), nothing(4 * size));
}

/** Whether a code can describe it, and so whether it can be played. */
export const hasCode = (board: Board): boolean => !isCleared(board) && risesOn(board).length === 0;

export function isSameBoard(a: Board, b: Board): boolean {
  const spelt = ({ balloons, pieces, darts }: Board): string => JSON.stringify([balloons, pieces, darts]);
  return spelt(a) === spelt(b);
}

/** Null at the frame's corners, and beyond it. */
export function placeAt(size: number, { row, column }: Spot): Place | null {
  const isLane = (lane: number): boolean => lane >= 0 && lane < size;
  if (isLane(row) && isLane(column)) return { cell: row * size + column };
  if (isLane(column) && (row === -1 || row === size)) return { slot: slotAt(size, row < 0 ? 'top' : 'bottom', column) };
  if (isLane(row) && (column === -1 || column === size))
    return { slot: slotAt(size, column < 0 ? 'left' : 'right', row) };
  return null;
}

/** One step of the cursor. It stops at the frame, and goes round a corner. */
export function stepped(size: number, from: Spot, by: Spot): Spot {
  const onFrame = (lane: number): number => Math.max(-1, Math.min(size, lane));
  const onBoard = (lane: number): number => Math.max(0, Math.min(size - 1, lane));
  const to = { row: onFrame(from.row + by.row), column: onFrame(from.column + by.column) };
  if (placeAt(size, to)) return to;
  return by.row === 0 ? { ...to, row: onBoard(to.row) } : { ...to, column: onBoard(to.column) };
}

function contentsAfter(board: Board, cell: Cell, { brush, colour }: Paint): [Colour | null, Piece | null] {
  const balloon = at(board.balloons, cell);
  switch (brush) {
    case 'balloon':
      return [colour, null];
    case 'inner':
      return [balloon ?? at(COLOURS, (COLOURS.indexOf(colour) + 2) % COLOURS.length), { kind: 'inner', colour }];
    case '/':
    case '\\':
      return [null, { kind: 'mirror', slant: brush }];
    case 'lantern':
      return [null, { kind: 'lantern', colour }];
    case 'eraser':
      return [null, null];
    default:
      return [null, { kind: brush }];
  }
}

/** On the frame, every brush but the eraser paints a dart. */
export function painted(board: Board, place: Place, paint: Paint): Board {
  if ('slot' in place)
    return { ...board, darts: board.darts.with(place.slot, paint.brush === 'eraser' ? null : paint.colour) };
  const [balloon, piece] = contentsAfter(board, place.cell, paint);
  return { ...board, balloons: board.balloons.with(place.cell, balloon), pieces: board.pieces.with(place.cell, piece) };
}

/** It keeps what fits, from the top left. */
export function resized(board: Board, size: number): Board {
  const kept = <T>(cells: readonly (T | null)[]): (T | null)[] =>
    range(size ** 2).map((cell) => {
      const [row, column] = [Math.floor(cell / size), cell % size];
      return row < board.size && column < board.size ? at(cells, row * board.size + column) : null;
    });
  const darts = range(4 * size).map((slot) => {
    const lane = laneOf(size, slot);
    return lane < board.size ? at(board.darts, slotAt(board.size, edgeOf(size, slot), lane)) : null;
  });
  return { size, balloons: kept(board.balloons), pieces: kept(board.pieces), darts };
}
