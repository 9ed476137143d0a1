import { at, mean, sum } from '../../renderer/core/lists';
import { balloonsOn, burstBy } from '../../renderer/games/dragon-boom/common/rules/board';
import type { Board } from '../../renderer/games/dragon-boom/common/rules/board-parts';
import {
  bestMoves,
  jobOf,
  type Move,
  type Position,
  positionsFrom,
  waysFrom,
} from '../../renderer/games/dragon-boom/common/rules/positions';
import { chanceOf, HABITS } from '../../renderer/games/dragon-boom/modes/lantern-road/bots/habits';
import type { Idea } from '../../renderer/games/dragon-boom/modes/lantern-road/content/ideas';
import { MOVE_KINDS } from './ideas';
import { leftWithout, MOST_POSITIONS } from './proof';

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

/** What a solution holds besides its ideas. Left alone, a search pads every board with darts that take turns. */
function distractionOf(start: Position, ideas: readonly Idea[]): number {
  const others = new Set<Idea>();
  let singles = 0;
  for (let from = start; from.toWin > 0; ) {
    const move = at(bestMoves(from), 0);
    for (const idea of Object.keys(MOVE_KINDS) as Idea[])
      if (!ideas.includes(idea) && MOVE_KINDS[idea](move, from, start.board)) others.add(idea);
    if (burstBy(move.shot).length === 1) singles++;
    from = move.to;
  }
  return 1.2 * others.size + (others.has('far-side') ? 1.8 : 0) + 0.3 * singles;
}

/** How well a riddle hides its idea. */
function guileOf(positions: Position[], ideas: readonly Idea[], way: string[]): number {
  const start = at(positions, positions.length - 1);
  const keyMoves = new Set(
    positions.flatMap((from) =>
      from.moves.filter((move) => ideas.some((idea) => MOVE_KINDS[idea](move, from, start.board))),
    ),
  );
  const plainMoves = ({ moves }: Position): Move[] => moves.filter((move) => !keyMoves.has(move));
  const isRight = ({ shot }: Move): boolean => way.includes(jobOf(shot));
  const keySlots = new Set(
    [...keyMoves].filter((move) => isRight(move) && move.to.toWin < Infinity).map(({ shot }) => shot.slot),
  );
  /** The most that the shots of one near miss are worth. */
  const inANearMiss = (worth: (move: Move) => number): number =>
    foldBack(positions, (from, after) =>
      Math.max(balloonsOn(from.board) === 1 ? 0 : -99, ...plainMoves(from).map((move) => worth(move) + after(move))),
    );

  const wrongJobs = inANearMiss((move) => Number(!isRight(move)));
  const keyHasAnotherJob = inANearMiss((move) =>
    Number(keySlots.has(move.shot.slot) && !isRight(move) && burstBy(move.shot).length > 0),
  );
  const nearlyWins = foldBack(positions, (from, after) =>
    plainMoves(from).length > 0 ? mean(plainMoves(from).map(after)) : Number(balloonsOn(from.board) === 1),
  );
  const luck = luckOf(positions, () => true);
  // The idea should have to be seen from afar, and not be what is left when all else has been fired.
  const shotsAfterIt = foldBack(positions, (from, after) =>
    Math.min(9, ...bestMoves(from).map((move) => (keyMoves.has(move) ? move.to.toWin : after(move)))),
  );
  return (
    0.8 * Math.min(wrongJobs, 4) +
    1.5 * Math.min(keyHasAnotherJob, 1) +
    2 * Math.sqrt(nearlyWins) +
    0.6 * Math.min(-Math.log2(luck), 6) +
    0.5 * Math.min(shotsAfterIt, 3)
  );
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
  const guile = left.every((count) => count === 1) ? Math.max(0, guileOf(positions, ideas, at(ways, 0))) : 0;
  return guile - FAULT * faults - clutter - (ways.length - 1) - distractionOf(start, ideas);
}
