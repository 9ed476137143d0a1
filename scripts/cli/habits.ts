import { range } from '../../renderer/core/lists';
import { HABITS } from '../../renderer/games/heros-quest/common/bots/habits';
import { byClass } from '../../renderer/games/heros-quest/common/rules/hero-fight';
import { BOT_LEVELS } from '../../renderer/games/heros-quest/common/rules/seats';
import { habitWins } from '../../renderer/games/heros-quest/modes/match/bots/simulation';
import { type Command, oneOf, readArguments, seedFrom, wholeNumber } from './command';

const NAMES = Object.keys(HABITS) as (keyof typeof HABITS)[];

export const habits: Command = {
  usage: `habits <${NAMES.join('|')}> --bots <easy|normal|hard> [--matches N] [--seed N]`,
  purpose: 'Play a habit in each seat of a balanced match against two bots, and print its wins as JSON.',
  run(args) {
    const { positionals, values } = readArguments(habits, args, 1, {
      bots: { type: 'string', default: 'normal' },
      matches: { type: 'string', default: '100' },
      seed: { type: 'string' },
    });
    const habit = HABITS[oneOf('The habit', positionals[0], NAMES)];
    const bots = oneOf('The bots’ level', values.bots, BOT_LEVELS);
    const [matches, firstSeed] = [
      wholeNumber('The number of matches', values.matches, 1, 1_000_000),
      seedFrom(values.seed, 1),
    ];
    const wins = byClass(
      (seat) => range(matches).filter((nth) => habitWins(habit, seat, bots, firstSeed + nth)).length,
    );
    console.log(JSON.stringify({ matches, wins }));
  },
};
