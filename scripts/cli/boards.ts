import { range } from '../../renderer/core/lists';
import { Random } from '../../renderer/core/random';
import { LEVEL_NAMES, LEVELS } from '../../renderer/games/dragon-boom/content/levels';
import { encodeBoard } from '../../renderer/games/dragon-boom/rules/board-code';
import { generatePuzzle, type Puzzle } from '../../renderer/games/dragon-boom/rules/generator';
import { EDGES, slotAt, slotName } from '../../renderer/games/dragon-boom/rules/ring';
import { freshSeed } from '../../renderer/platform/seed';
import { type Command, oneOf, readArguments, seedFrom, wholeNumber } from './command';

function describe({ board, solution }: Puzzle): object {
  const { size, balloons, darts } = board;
  const lanes = range(size);
  return {
    code: encodeBoard(board),
    grid: lanes.map((row) => balloons.slice(row * size, (row + 1) * size).join('')),
    darts: Object.fromEntries(
      EDGES.map((edge) => [edge, lanes.map((lane) => darts[slotAt(size, edge, lane)]).join('')]),
    ),
    solution: solution.map((slot) => slotName(size, slot)),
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
