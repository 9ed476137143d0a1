import { Random } from '../../renderer/core/random';
import { LEVEL_NAMES, LEVELS } from '../../renderer/games/dragon-boom/common/content/levels';
import { encodeBoard } from '../../renderer/games/dragon-boom/common/rules/board-code';
import { generatePuzzle, type Puzzle } from '../../renderer/games/dragon-boom/common/rules/generator';
import { slotName } from '../../renderer/games/dragon-boom/common/rules/ring';
import { boardAsText } from '../../renderer/games/dragon-boom/common/view';
import { freshSeed } from '../../renderer/platform/seed';
import { type Command, oneOf, readArguments, seedFrom, wholeNumber } from './command';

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
