import { at } from '../../../core/lists';
import { Random } from '../../../core/random';
import weeks from '../content/daily-boards.json' with { type: 'json' };
import { type Board, COLOURS, type Colour } from './board';
import { boardOf, encodeBoard } from './board-code';
import type { Piece } from './pieces';
import { edgeOf, laneOf, slotAt } from './ring';
import type { ChosenBoard } from './road';

export interface DailyBoard extends ChosenBoard {
  /** Its calendar date, in days since 1970. */
  day: number;
}

/** The first day of 1970 was a Thursday. */
const DAYS_SINCE_MONDAY = 3;

const wrapped = (number: number, length: number): number => ((number % length) + length) % length;

/** From 0 for Monday to 6 for Sunday. */
export function weekdayOf(day: number): number {
  return wrapped(day + DAYS_SINCE_MONDAY, 7);
}

function recoloured({ size, balloons, pieces, darts }: Board, colours: Colour[]): Board {
  const anew = (colour: Colour): Colour => at(colours, COLOURS.indexOf(colour));
  return {
    size,
    balloons: balloons.map((colour) => colour && anew(colour)),
    pieces: pieces.map((piece) => (piece && 'colour' in piece ? { ...piece, colour: anew(piece.colour) } : piece)),
    darts: darts.map((colour) => colour && anew(colour)),
  };
}

/** Left for right, which leaves an updraught rising. */
function flipped({ size, balloons, pieces, darts }: Board): Board {
  const across = <T>(cells: readonly T[]): T[] =>
    cells.map((_, cell) => at(cells, cell + size - 1 - 2 * (cell % size)));
  const turned = (piece: Piece | null): Piece | null =>
    piece?.kind === 'mirror' ? { ...piece, slant: piece.slant === '/' ? '\\' : '/' } : piece;
  const opposite = (slot: number): number => {
    const [edge, lane] = [edgeOf(size, slot), laneOf(size, slot)];
    if (edge === 'top' || edge === 'bottom') return slotAt(size, edge, size - 1 - lane);
    return slotAt(size, edge === 'left' ? 'right' : 'left', lane);
  };
  return {
    size,
    balloons: across(balloons),
    pieces: across(pieces).map(turned),
    darts: darts.map((_, slot) => at(darts, opposite(slot))),
  };
}

/** The stored weeks come round again, each time flipped and in other colours. */
export function dailyBoard(day: number): DailyBoard {
  const week = Math.floor((day + DAYS_SINCE_MONDAY) / 7);
  const { code, par } = at(at(weeks, wrapped(week, weeks.length)), weekdayOf(day));
  const board = recoloured(boardOf(code), Random.fromSeed(day).shuffled(COLOURS));
  const isFlipped = Math.floor(week / weeks.length) % 2 !== 0;
  return { day, par, code: encodeBoard(isFlipped ? flipped(board) : board) };
}
