import { at } from '../../renderer/core/lists';
import { balloonsOn } from '../../renderer/games/dragon-boom/common/rules/board';
import type { Board } from '../../renderer/games/dragon-boom/common/rules/board-parts';
import { risesOn } from '../../renderer/games/dragon-boom/common/rules/pieces';
import { type Position, positionsFrom } from '../../renderer/games/dragon-boom/common/rules/positions';
import { chanceOf, HABITS } from '../../renderer/games/dragon-boom/modes/lantern-road/bots/habits';
import type { Idea } from '../../renderer/games/dragon-boom/modes/lantern-road/content/ideas';
import { MOVE_KINDS } from './ideas';

/** A riddle is small enough to be thought through. */
export const MOST_POSITIONS = 400;

/** The positions that can be reached when the moves of this idea are forbidden. */
function reachedWithout(idea: Idea, start: Position): Set<Position> {
  const reached = new Set([start]);
  for (const from of reached)
    for (const move of from.moves)
      if (!reached.has(move.to) && !MOVE_KINDS[idea](move, from, start.board)) reached.add(move.to);
  return reached;
}

/** The fewest balloons that a player who never has this idea must leave. */
export function leftWithout(idea: Idea, start: Position): number {
  return Math.min(...[...reachedWithout(idea, start)].map(({ board }) => balloonsOn(board)));
}

/** Why a board is no riddle about these ideas, or null if it is one. */
export function faultOf(board: Board, ideas: readonly Idea[]): string | null {
  if (risesOn(board).length > 0) return 'a fan has a gap above it';
  const positions = positionsFrom(board, MOST_POSITIONS);
  if (!positions) return 'it is too large';
  const start = at(positions, positions.length - 1);
  if (start.toWin === Infinity) return 'it cannot be won';
  for (const idea of ideas) {
    const left = leftWithout(idea, start);
    if (left === 0) return `it can be won without ${idea}`;
    if (left > 1) return `nothing comes within a balloon of winning without ${idea}`;
  }
  const habit = Object.entries(HABITS).find(([, each]) => chanceOf(each, board) > 0);
  return habit ? `the ${habit[0]} burst can win it` : null;
}

/** The board with one thing taken away, for each dart, piece and balloon. */
export function lesserBoards(board: Board): Board[] {
  const { balloons, pieces, darts } = board;
  return [
    ...darts.flatMap((dart, slot) => (dart ? { ...board, darts: darts.with(slot, null) } : [])),
    ...pieces.flatMap((piece, cell) => (piece ? { ...board, pieces: pieces.with(cell, null) } : [])),
    ...balloons.flatMap((balloon, cell) =>
      balloon && !pieces[cell] ? { ...board, balloons: balloons.with(cell, null) } : [],
    ),
  ];
}

/** Takes things away for as long as what is left is still a riddle. */
export function pruned(board: Board, ideas: readonly Idea[]): Board {
  const lesser = lesserBoards(board).find((each) => faultOf(each, ideas) === null);
  return lesser ? pruned(lesser, ideas) : board;
}
