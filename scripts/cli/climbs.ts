import { at, range } from '../../renderer/core/lists';
import { HABITS, type Policy } from '../../renderer/games/magical-arena/modes/ascent/bots/habits';
import { advise } from '../../renderer/games/magical-arena/modes/ascent/bots/planner';
import { playedOut } from '../../renderer/games/magical-arena/modes/ascent/bots/simulation';
import { FIGHTER_IDS } from '../../renderer/games/magical-arena/modes/ascent/content/fighters';
import { RELIC_IDS, type RelicId } from '../../renderer/games/magical-arena/modes/ascent/content/relics';
import { RANKS } from '../../renderer/games/magical-arena/modes/ascent/content/tower';
import type { Run, Start } from '../../renderer/games/magical-arena/modes/ascent/schema';
import { type Command, oneOf, readArguments, seedFrom, wholeNumber } from './command';

const PLAYERS = { ...HABITS, planner: advise } satisfies Record<string, Policy>;
const NAMES = Object.keys(PLAYERS) as (keyof typeof PLAYERS)[];

export const START_OPTIONS = {
  fighter: { type: 'string', default: 'challenger' },
  rank: { type: 'string', default: '1' },
} as const;

export function startFrom({ fighter, rank }: { fighter: string; rank: string }): Omit<Start, 'seed'> {
  return {
    fighter: oneOf('The fighter', fighter, FIGHTER_IDS),
    rank: wholeNumber('The rank', rank, 1, RANKS.length) - 1,
  };
}

export const climbs: Command = {
  usage: 'climbs <player> [--fighter F] [--rank N] [--runs N] [--seed N]',
  purpose: `Play runs of the Ascent, and print how they went as JSON. The players are\n${NAMES.join(', ')}.`,
  run(args) {
    const { positionals, values } = readArguments(climbs, args, 1, {
      ...START_OPTIONS,
      runs: { type: 'string', default: '200' },
      seed: { type: 'string' },
    });
    const policy = PLAYERS[oneOf('The player', positionals[0], NAMES)];
    const [start, firstSeed] = [startFrom(values), seedFrom(values.seed, 1)];
    const offers: RelicId[] = [];
    const ends = range(wholeNumber('The number of runs', values.runs, 1, 1_000_000)).map((nth) => {
      const moments = playedOut({ ...start, seed: firstSeed + nth }, policy);
      offers.push(...moments.flatMap(({ stage }) => (stage.kind === 'spoils' ? stage.offers : [])));
      return at(moments, moments.length - 1);
    });

    const wins = ends.filter(({ stage }) => stage.kind === 'won');
    const holding = (runs: Run[], relic: RelicId): number => runs.filter(({ relics }) => relics.includes(relic)).length;
    const tallies = RELIC_IDS.map((relic) => [
      relic,
      {
        offered: offers.filter((each) => each === relic).length,
        taken: holding(ends, relic),
        inWins: holding(wins, relic),
      },
    ]);
    console.log(
      JSON.stringify({
        runs: ends.length,
        wins: wins.length,
        meanFightsWon: ends.reduce((sum, { beaten }) => sum + beaten.length, 0) / ends.length,
        meanRoundsInAWin: wins.length > 0 ? wins.reduce((sum, { rounds }) => sum + rounds, 0) / wins.length : null,
        relics: Object.fromEntries(tallies),
      }),
    );
  },
};
