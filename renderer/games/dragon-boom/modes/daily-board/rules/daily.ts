import type { DayHistory } from '../../../../../core/day-log';
import { type Day, weekdayOf, weekOf } from '../../../../../core/days';
import { at, wrapped } from '../../../../../core/lists';
import { Random } from '../../../../../core/random';
import { longestStreakIn } from '../../../../../core/streaks';
import { boardOf, encodeBoard } from '../../../common/rules/board-code';
import type { Piece } from '../../../common/rules/board-parts';
import { type Board, COLOURS, type Colour } from '../../../common/rules/board-parts';
import type { ChosenBoard } from '../../../common/rules/deal';
import { edgeOf, laneOf, slotAt } from '../../../common/rules/ring';
import type { BoomProgress } from '../../../schema';
import weeks from '../content/daily-boards.json' with { type: 'json' };

export interface DailyBoard extends ChosenBoard {
  day: Day;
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
export function dailyBoard(day: Day): DailyBoard {
  const week = weekOf(day);
  const { code, par } = at(at(weeks, wrapped(week, weeks.length)), weekdayOf(day));
  const board = recoloured(boardOf(code), Random.fromSeed(day).shuffled(COLOURS));
  const isFlipped = Math.floor(week / weeks.length) % 2 !== 0;
  return { day, par, code: encodeBoard(isFlipped ? flipped(board) : board) };
}

export function longestStreakOf({ earlierStreak }: BoomProgress, { wonOnTime }: DayHistory<unknown>): number {
  return Math.max(earlierStreak, longestStreakIn(wonOnTime));
}
