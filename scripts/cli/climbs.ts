import { at, mean, range } from '../../renderer/core/lists';
import { HABITS, type Policy } from '../../renderer/games/magical-arena/modes/ascent/bots/habits';
import { FORCED, forcedTo, placingByFormula } from '../../renderer/games/magical-arena/modes/ascent/bots/handicaps';
import { advise } from '../../renderer/games/magical-arena/modes/ascent/bots/planner';
import { following } from '../../renderer/games/magical-arena/modes/ascent/bots/recipe';
import { bestFormula, bestRecipe } from '../../renderer/games/magical-arena/modes/ascent/bots/recipe-search';
import { playedOut } from '../../renderer/games/magical-arena/modes/ascent/bots/simulation';
import { FIGHTER_IDS } from '../../renderer/games/magical-arena/modes/ascent/content/fighters';
import { RELIC_IDS, type RelicId } from '../../renderer/games/magical-arena/modes/ascent/content/relics';
import { RANKS } from '../../renderer/games/magical-arena/modes/ascent/content/tower';
import type { Run, Start } from '../../renderer/games/magical-arena/modes/ascent/schema';
import { type Command, oneOf, readArguments, seedFrom, wholeNumber } from './command';

type Climb = Omit<Start, 'seed'>;
/** Those that a search finds also say what it found. */
type Player = (climb: Climb, generations: number) => { policy: Policy; found?: object };

const PLAYERS: Record<string, Player> = {
  ...Object.fromEntries(
    Object.entries({ ...HABITS, planner: advise }).map(([name, policy]) => [name, () => ({ policy })]),
  ),
  ...Object.fromEntries(FORCED.map((choice) => [`planner-${choice}`, () => ({ policy: forcedTo(choice) })])),
  formula(climb, generations) {
    const found = bestFormula(climb, generations);
    return { policy: placingByFormula(found), found };
  },
  recipe(climb, generations) {
    const found = bestRecipe(climb, generations);
    return { policy: following(found), found };
  },
};
const NAMES = Object.keys(PLAYERS);

/** Over every two of these climbs. */
function meanShareOfFoes(climbs: Run[]): number | null {
  const shares = climbs.flatMap(({ beaten }, nth) =>
    climbs.slice(0, nth).map((other) => beaten.filter((foe) => other.beaten.includes(foe)).length / beaten.length),
  );
  return shares.length > 0 ? mean(shares) : null;
}

export const START_OPTIONS = {
  fighter: { type: 'string', default: 'challenger' },
  rank: { type: 'string', default: '1' },
} as const;

export function startFrom({ fighter, rank }: { fighter: string; rank: string }): Climb {
  return {
    fighter: oneOf('The fighter', fighter, FIGHTER_IDS),
    rank: wholeNumber('The rank', rank, 1, RANKS.length) - 1,
    locked: [],
  };
}

export const climbs: Command = {
  usage: 'climbs <player> [--fighter F] [--rank N] [--runs N] [--seed N] [--generations N]',
  purpose: `Play runs of the Ascent, and print how they went as JSON. The players are\n${NAMES.join(', ')}.`,
  run(args) {
    const { positionals, values } = readArguments(climbs, args, 1, {
      ...START_OPTIONS,
      runs: { type: 'string', default: '200' },
      seed: { type: 'string' },
      generations: { type: 'string', default: '16' },
    });
    const player = PLAYERS[oneOf('The player', positionals[0], NAMES)] as Player;
    const [start, firstSeed] = [startFrom(values), seedFrom(values.seed, 1)];
    const runs = wholeNumber('The number of runs', values.runs, 1, 1_000_000);
    const { policy, found } = player(start, wholeNumber('The number of generations', values.generations, 1, 1000));
    const offers: RelicId[] = [];
    const ends = range(runs).map((nth) => {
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
        foesSharedByTwoWins: meanShareOfFoes(wins.slice(0, 100)),
        found,
        relics: Object.fromEntries(tallies),
      }),
    );
  },
};
