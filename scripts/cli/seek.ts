import { range } from '../../renderer/core/lists';
import { Random } from '../../renderer/core/random';
import { encodeBoard } from '../../renderer/games/dragon-boom/common/rules/board-code';
import { positionsFrom } from '../../renderer/games/dragon-boom/common/rules/positions';
import { boardAsText } from '../../renderer/games/dragon-boom/common/view';
import { IDEAS, type Idea } from '../../renderer/games/dragon-boom/modes/lantern-road/content/ideas';
import { freshSeed } from '../../renderer/platform/seed';
import { meritOf } from '../riddles/merit';
import { MOST_POSITIONS } from '../riddles/proof';
import { isBaffling, readingOf } from '../riddles/routine';
import { seekRiddle } from '../riddles/search';
import { type Command, oneOf, readArguments, seedFrom, wholeNumber } from './command';

const PIECES = ['mirror', 'inner', 'lantern', 'firecracker', 'fan'] as const;
const MOST_PIECES = 3;

export const seek: Command = {
  usage: 'seek <idea[,idea]> [--pieces a,b] [--size N] [--par N] [--climbs N] [--seed N]',
  purpose: 'Search for Dragon Boom riddles that need an idea, and print each find as one JSON object. Slow.',
  run(args) {
    const { positionals, values } = readArguments(seek, args, 1, {
      pieces: { type: 'string' },
      size: { type: 'string', default: '4' },
      par: { type: 'string', default: '5' },
      climbs: { type: 'string', default: '20' },
      seed: { type: 'string' },
    });
    const named = values.pieces?.split(',') ?? [];
    wholeNumber('The number of pieces', String(named.length), 0, MOST_PIECES);
    const wish = {
      ideas: (positionals[0] ?? '').split(',').map((idea) => oneOf('An idea', idea, Object.keys(IDEAS) as Idea[])),
      pieces: named.map((piece) => oneOf('A piece', piece, PIECES)),
      size: wholeNumber('--size', values.size, 3, 5),
      par: wholeNumber('--par', values.par, 3, 8),
    };
    const seed = seedFrom(values.seed, freshSeed());
    for (const climb of range(wholeNumber('--climbs', values.climbs, 1, 100_000))) {
      const board = seekRiddle(wish, Random.forStep(seed, climb));
      if (!board) continue;
      const par = board.darts.filter(Boolean).length;
      const merit = Number(meritOf(board, wish.ideas, par).toFixed(1));
      const start = positionsFrom(board, MOST_POSITIONS)?.at(-1);
      const baffling = start !== undefined && isBaffling(readingOf(start));
      console.log(JSON.stringify({ code: encodeBoard(board), par, merit, baffling, ...boardAsText(board) }));
    }
  },
};
