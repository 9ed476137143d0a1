import type { Random } from '../../renderer/core/random';
import { burstBy, isCleared, isUseful, type Landing, shoot } from '../../renderer/games/dragon-boom/common/rules/board';
import type { Board, Colour, Piece } from '../../renderer/games/dragon-boom/common/rules/board-parts';
import type { Slot } from '../../renderer/games/dragon-boom/common/rules/ring';

export interface Sketch extends Board {
  balloons: (Colour | null)[];
  pieces: (Piece | null)[];
  darts: (Colour | null)[];
}

/** A board, and one way to clear it. */
export interface Draft {
  board: Board;
  solution: Slot[];
}

function waysToLoad(board: Board, slot: Slot, palette: readonly Colour[]): { colour: Colour; landing: Landing }[] {
  return palette.flatMap((colour) => {
    const landing = shoot({ ...board, darts: board.darts.with(slot, colour) }, slot);
    return landing && isUseful(landing.shot) ? [{ colour, landing }] : [];
  });
}

/** Plays what still works of `plan`, and then loads each dart just as it is needed. Null if the slots run out. */
export function armed(start: Sketch, plan: Slot[], palette: readonly Colour[], random: Random): Draft | null {
  const solution: Slot[] = [];
  let board: Board = start;
  for (const slot of plan) {
    const landing = shoot(board, slot);
    if (!landing || !isUseful(landing.shot) || isCleared(board)) continue;
    solution.push(slot);
    board = landing.board;
  }
  while (!isCleared(board)) {
    const options = [...start.darts.keys()]
      .filter((slot) => !solution.includes(slot))
      .flatMap((slot) => waysToLoad(board, slot, palette));
    if (options.length === 0) return null;
    const { colour, landing } = random.pickWeighted(options, (each) => 0.2 + burstBy(each.landing.shot).length ** 2);
    start.darts[landing.shot.slot] = colour;
    solution.push(landing.shot.slot);
    board = landing.board;
  }
  return { board: start, solution };
}
