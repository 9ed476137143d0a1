import { at, mean, sum } from '../../renderer/core/lists';
import { balloonsOn } from '../../renderer/games/dragon-boom/common/rules/board';
import type { Board } from '../../renderer/games/dragon-boom/common/rules/board-parts';
import {
  type Move,
  type Position,
  positionsFrom,
  waysFrom,
} from '../../renderer/games/dragon-boom/common/rules/positions';
import { chanceOf, HABITS } from '../../renderer/games/dragon-boom/modes/lantern-road/bots/habits';
import type { Idea } from '../../renderer/games/dragon-boom/modes/lantern-road/content/ideas';
import { MOVE_KINDS } from './ideas';
import { leftWithout, MOST_POSITIONS } from './proof';
import { readingOf } from './routine';

/** What a board loses for each way in which it is not yet a riddle. */
const FAULT = 6;

/** Works a value back from the ends of play to the start. */
function foldBack(positions: Position[], step: (from: Position, after: (move: Move) => number) => number): number {
  const values = new Map<Position, number>();
  const after = ({ to }: Move): number => values.get(to) ?? 0;
  for (const position of positions) values.set(position, step(position, after));
  return values.get(at(positions, positions.length - 1)) ?? 0;
}

const luckOf = (positions: Position[], counts: (move: Move, from: Position) => boolean): number =>
  foldBack(positions, (from, after) =>
    from.moves.length > 0
      ? mean(from.moves.map((move) => (after(move) > 0 && counts(move, from) ? after(move) : 0)))
      : Number(from.toWin === 0),
  );

/** Leads a search towards boards that need an idea, before it has found one. */
function shareOfWinsWithout(idea: Idea, positions: Position[]): number {
  const { board } = at(positions, positions.length - 1);
  return luckOf(positions, (move, from) => !MOVE_KINDS[idea](move, from, board)) / luckOf(positions, () => true);
}

/** How far a board leads the usual routine astray. */
function guileOf(start: Position): number {
  const { giveaways, misled, seemsImpossible } = readingOf(start);
  return 2 * Math.min(misled, 3) + (giveaways === 0 ? 2 + 3 * Number(seemsImpossible) : 0);
}

/** How good a riddle a board would make. */
export function meritOf(board: Board, ideas: readonly Idea[], par: number): number {
  const positions = positionsFrom(board, MOST_POSITIONS);
  const start = positions?.at(-1);
  if (!positions || !start || start.toWin === Infinity) return -Infinity;

  const left = ideas.map((idea) => leftWithout(idea, start));
  const clutter =
    0.15 * balloonsOn(board) +
    0.35 * board.pieces.filter(Boolean).length +
    2 * (board.darts.filter(Boolean).length - start.toWin) +
    1.5 * Math.abs(start.toWin - par);
  const unneeded = ideas.filter((_, place) => left[place] === 0);
  if (unneeded.length > 0)
    return -FAULT * (1 + sum(unneeded.map((idea) => 1 + shareOfWinsWithout(idea, positions)))) - clutter;

  const ways = waysFrom(start, 3);
  const habits = Object.values(HABITS).map((habit) => chanceOf(habit, board));
  const faults = sum(habits.map((chance) => (chance > 0 ? 0.3 + 0.2 * chance : 0))) + 0.3 * (sum(left) - left.length);
  const guile = left.every((count) => count === 1) ? guileOf(start) : 0;
  return guile - FAULT * faults - clutter - (ways.length - 1);
}
