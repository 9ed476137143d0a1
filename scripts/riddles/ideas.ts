import {
  burstBy,
  fixturesUsedBy,
  flightOf,
  type Shot,
  shoot,
} from '../../renderer/games/dragon-boom/common/rules/board';
import type { Board } from '../../renderer/games/dragon-boom/common/rules/board-parts';
import { pathOf } from '../../renderer/games/dragon-boom/common/rules/path';
import { updraughtOf } from '../../renderer/games/dragon-boom/common/rules/pieces';
import type { Move, Position } from '../../renderer/games/dragon-boom/common/rules/positions';
import type { Cell } from '../../renderer/games/dragon-boom/common/rules/ring';
import type { Idea } from '../../renderer/games/dragon-boom/modes/lantern-road/content/ideas';

/** Whether a move from a position is of some kind. `start` is the board as it began. */
export type MoveKind = (move: Move, from: Position, start: Board) => boolean;

/** The cells that a dart crosses before it strikes. */
export function flownBy({ slot }: Shot, board: Board): readonly Cell[] {
  const [path, { struck }] = [pathOf(board, slot), flightOf(board, slot)];
  return struck === null ? path : path.slice(0, path.indexOf(struck));
}

const chainOf = (shot: Shot): Cell[] => (shot.kind === 'burst' ? shot.cells : []);

function wasInside(cell: Cell, board: Board, start: Board): boolean {
  const piece = start.pieces[cell];
  return piece?.kind === 'inner' && piece.colour === board.balloons[cell] && !board.pieces[cell];
}

const hasRisenTo = (cell: Cell, board: Board, start: Board): boolean =>
  board.balloons[cell] !== start.balloons[cell] && !wasInside(cell, board, start);

/** The move that each idea needs. A riddle cannot be won when it is forbidden. */
export const MOVE_KINDS: Record<Idea, MoveKind> = {
  'broken-chain': ({ shot }, { moves }) =>
    moves.some((other) => {
      const [mine, theirs] = [chainOf(shot), chainOf(other.shot)];
      const taken = theirs.map((cell) => mine.includes(cell));
      return taken.includes(true) && !taken[0] && !taken.at(-1);
    }),

  'far-side': ({ shot }, { board }, start) => {
    const [struck] = chainOf(shot);
    if (struck === undefined || struck !== pathOf(board, shot.slot).at(-1)) return false;
    const atFirst = shoot(start, shot.slot)?.shot;
    return atFirst?.kind === 'burst' && !atFirst.cells.includes(struck);
  },

  corner: ({ shot }, { board, moves }) => {
    const [chain, path] = [chainOf(shot), pathOf(board, shot.slot)];
    const [first = -1, last = -1] = [chain[0], chain.at(-1)];
    const turns = path.indexOf(last) - path.indexOf(first) >= chain.length;
    return turns && moves.some((other) => chainOf(other.shot)[0] === last);
  },

  'crossed-path': ({ shot }, { board }) => {
    const cells = flownBy(shot, board).filter((cell) => board.pieces[cell]?.kind !== 'mirror');
    return new Set(cells).size < cells.length;
  },

  'hidden-chain': ({ shot }, { board }, start) =>
    chainOf(shot).filter((cell) => wasInside(cell, board, start)).length >= 2,

  'wasted-dart': ({ shot }) => shot.kind === 'wasted',

  'spent-lantern': ({ shot }, { board }) =>
    shot.lanterns.length === 1 &&
    shot.kind !== 'wasted' &&
    (shot.kind !== 'burst' || shot.dart === board.darts[shot.slot]),

  'two-lanterns': ({ shot }) => shot.lanterns.length >= 2,

  'last-of-its-colour': ({ shot, board: after }, { board }) => {
    const colour = board.darts[shot.slot] ?? null;
    const burstsItsOwn = burstBy(shot).some((cell) => board.balloons[cell] === colour);
    return !burstsItsOwn && !after.darts.includes(colour) && after.balloons.includes(colour);
  },

  'long-fuse': ({ shot }, _, start) => shot.kind === 'blast' && shoot(start, shot.slot)?.shot.kind === 'burst',

  shield: ({ shot }, { board, moves }) =>
    shot.kind === 'blast' &&
    shot.cells.some(
      (cell) => board.pieces[cell]?.kind === 'inner' && moves.some((other) => chainOf(other.shot).includes(cell)),
    ),

  'early-stop': ({ shot }, { board }) =>
    shot.kind === 'stopped-fan' && updraughtOf(board, shot.cell).filter((cell) => board.balloons[cell]).length >= 2,

  prop: ({ shot }, { moves }) =>
    moves.some(
      (other) =>
        other.rises.some(({ from }) => burstBy(shot).includes(from)) &&
        !burstBy(other.shot).some((cell) => burstBy(shot).includes(cell)),
    ),

  gathering: ({ shot }, { board }, start) => {
    const chain = chainOf(shot);
    const isAcross = new Set(chain.map((cell) => cell % board.size)).size >= 3;
    return isAcross && chain.some((cell) => hasRisenTo(cell, board, start));
  },

  delivery: ({ shot }, { board }, start) =>
    shot.kind === 'blast' && shot.cells.some((cell) => hasRisenTo(cell, board, start)),

  lid: ({ shot, rises }, { board: { size } }) =>
    fixturesUsedBy(shot).some((lid) =>
      rises.some(({ from, to }) => from % size === lid % size && to <= lid && lid < from),
    ),
};
