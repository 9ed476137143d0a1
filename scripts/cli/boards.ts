import { range } from '../../renderer/core/lists';
import { Random } from '../../renderer/core/random';
import { LEVEL_NAMES, LEVELS } from '../../renderer/games/dragon-boom/content/levels';
import type { Board, Colour } from '../../renderer/games/dragon-boom/rules/board';
import { encodeBoard } from '../../renderer/games/dragon-boom/rules/board-code';
import { generatePuzzle, type Puzzle } from '../../renderer/games/dragon-boom/rules/generator';
import type { Piece } from '../../renderer/games/dragon-boom/rules/pieces';
import { EDGES, slotAt, slotName } from '../../renderer/games/dragon-boom/rules/ring';
import { freshSeed } from '../../renderer/platform/seed';
import { type Command, oneOf, readArguments, seedFrom, wholeNumber } from './command';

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

function describe({ board, solution }: Puzzle): object {
  return {
    code: encodeBoard(board),
    ...boardAsText(board),
    solution: solution.map((slot) => slotName(board.size, slot)),
  };
}

export const boards: Command = {
  usage: 'boards <easy|medium|hard> <count> [--seed N]',
  purpose: 'Print Dragon Boom boards with their solutions, one JSON object a line.',
  run(args) {
    const { positionals, values } = readArguments(boards, args, 2, { seed: { type: 'string' } });
    const level = LEVELS[oneOf('The level', positionals[0], LEVEL_NAMES)];
    const count = wholeNumber('The count', positionals[1], 1, 1_000_000);
    const random = Random.fromSeed(seedFrom(values.seed, freshSeed()));
    for (let printed = 0; printed < count; printed++)
      console.log(JSON.stringify(describe(generatePuzzle(level, random))));
  },
};
