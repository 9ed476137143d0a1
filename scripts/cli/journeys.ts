import { at, mean, range, sum } from '../../renderer/core/lists';
import { Random } from '../../renderer/core/random';
import { CLASSES, type HeroClass } from '../../renderer/games/heros-quest/common/content/rule-sets';
import { byClass } from '../../renderer/games/heros-quest/common/rules/hero-fight';
import { BOTS } from '../../renderer/games/heros-quest/modes/quest/bots/bot';
import { isADilemma, LOYAL, SELFISH } from '../../renderer/games/heros-quest/modes/quest/bots/hard';
import type { Player } from '../../renderer/games/heros-quest/modes/quest/bots/player';
import { bestRecipeFor } from '../../renderer/games/heros-quest/modes/quest/bots/recipe-search';
import { AT_RANDOM, following, HABIT, type Recipe } from '../../renderer/games/heros-quest/modes/quest/bots/recipes';
import { throughAFight, travelled } from '../../renderer/games/heros-quest/modes/quest/bots/travel';
import { DIFFICULTY_NAMES, type Difficulty } from '../../renderer/games/heros-quest/modes/quest/content/lands';
import type { MonsterId } from '../../renderer/games/heros-quest/modes/quest/content/monsters';
import { SKILL_IDS } from '../../renderer/games/heros-quest/modes/quest/content/skills';
import { dailyEncounter } from '../../renderer/games/heros-quest/modes/quest/rules/daily';
import type { Fight } from '../../renderer/games/heros-quest/modes/quest/rules/fight';
import { victorOf } from '../../renderer/games/heros-quest/modes/quest/rules/moves';
import { newJourney } from '../../renderer/games/heros-quest/modes/quest/rules/road';
import type { Journey } from '../../renderer/games/heros-quest/modes/quest/schema';
import { type Command, oneOf, readArguments, seedFrom, wholeNumber } from './command';

const PLAYERS = { random: AT_RANDOM, habit: HABIT, ...BOTS, selfish: SELFISH, loyal: LOYAL };
const PLAYER_NAMES = Object.keys(PLAYERS) as (keyof typeof PLAYERS)[];

const share = (part: number, whole: number): number => Math.round((1000 * part) / whole) / 1000;
const journeysFrom = (text: string): number => wholeNumber('The number of journeys', text, 1, 1_000_000);

/** The measured player sits as a person does, and so leads at forks and tales. The other seats are Normal's. */
function played(player: Player, measured: readonly HeroClass[], difficulty: Difficulty, seed: number): Journey {
  const seats = byClass((hero) => ({
    player: measured.includes(hero) ? ('person' as const) : ('normal' as const),
    name: '',
  }));
  const players = byClass((hero) => (measured.includes(hero) ? player : BOTS.normal));
  return travelled(newJourney({ seats, difficulty, seed }), players, Random.fromSeed(seed));
}

/** The same player, whose every move against monsters is shown to `watch`. */
function watched(player: Player, watch: (fight: Fight, action: string) => void): Player {
  return {
    ...player,
    deed(fight, random) {
      const deed = player.deed(fight, random);
      if (!fight.isLast) watch(fight, deed.type);
      return deed;
    },
  };
}

/** Of the kinds that one journey met, the share that the next met too. */
function sharedKinds(roads: Set<MonsterId>[]): number | null {
  const shares = roads
    .slice(1)
    .map((road, nth) => [...road].filter((kind) => at(roads, nth).has(kind)).length / road.size);
  return shares.length > 0 ? share(mean(shares), 1) : null;
}

export const journeys: Command = {
  usage: `journeys <${PLAYER_NAMES.join('|')}> [--seat <class|all>] [--difficulty D] [--journeys N] [--seed N] [--dilemmas]`,
  purpose: 'Play the Quest with that player in one seat and Normal companions, or in every seat, and print JSON.',
  run(args) {
    const { positionals, values } = readArguments(journeys, args, 1, {
      seat: { type: 'string', default: 'all' },
      difficulty: { type: 'string', default: 'fair' },
      journeys: { type: 'string', default: '100' },
      seed: { type: 'string' },
      dilemmas: { type: 'boolean', default: false },
    });
    const player = PLAYERS[oneOf('The player', positionals[0], PLAYER_NAMES)];
    const seat = oneOf('The seat', values.seat, [...CLASSES, 'all']);
    const difficulty = oneOf('The difficulty', values.difficulty, DIFFICULTY_NAMES);
    const firstSeed = seedFrom(values.seed, 1);
    const measured = CLASSES.filter((hero) => seat === 'all' || hero === seat);

    const actions: string[] = [];
    const runs = range(journeysFrom(values.journeys)).map((nth) => {
      const [kinds, hasADilemma] = [new Set<MonsterId>(), new Map<number, boolean>()];
      const judging = Random.fromSeed(nth);
      const watch = (fight: Fight, action: string): void => {
        const { leg } = fight.setting;
        actions.push(action);
        for (const { kind } of fight.pack) kinds.add(kind);
        if (values.dilemmas && !hasADilemma.get(leg)) hasADilemma.set(leg, isADilemma(fight, judging));
      };
      return { end: played(watched(player, watch), measured, difficulty, firstSeed + nth), kinds, hasADilemma };
    });
    const finished = runs.filter(({ end }) => end.stage.kind === 'finale');
    const victors = finished.map(({ end }) => victorOf(end));
    const learnt = runs.flatMap(({ end }) => measured.flatMap((hero) => end.party[hero].skills));
    const fights = runs.flatMap(({ hasADilemma }) => [...hasADilemma.values()]);
    console.log(
      JSON.stringify({
        journeys: runs.length,
        lastFights: finished.length,
        wins: byClass((hero) => victors.filter((victor) => victor === hero).length),
        meanMoves: mean(runs.map(({ end }) => end.movesMade)),
        movesAgainstMonsters: actions.length,
        plainAttacks: share(actions.filter((action) => action === 'attack').length, actions.length),
        sharedKinds: sharedKinds(finished.map(({ kinds }) => kinds)),
        ...(values.dilemmas && {
          fights: fights.length,
          dilemmas: share(fights.filter(Boolean).length, fights.length),
        }),
        learnt: Object.fromEntries(SKILL_IDS.map((skill) => [skill, learnt.filter((each) => each === skill).length])),
      }),
    );
  },
};

/** The search's journeys lie far from those on which its recipe is then tested. */
const FIRST_SEARCH_SEED = 1_000_000;
const JOURNEYS_A_TRY = 16;

export const recipes: Command = {
  usage: `recipes <${CLASSES.join('|')}> [--generations N] [--journeys N]`,
  purpose:
    'Search for the best simple recipe for a seat in the Quest on Fair, test it on fresh journeys, and print JSON.',
  run(args) {
    const { positionals, values } = readArguments(recipes, args, 1, {
      generations: { type: 'string', default: '24' },
      journeys: { type: 'string', default: '500' },
    });
    const seat = oneOf('The seat', positionals[0], CLASSES);
    const endsOf = (recipe: Recipe, firstSeed: number, count: number): Journey[] =>
      range(count).map((nth) => played(following(recipe), [seat], 'fair', firstSeed + nth));
    // Wins alone are too few to steer by, so reaching the summit counts for something.
    const meritOf = (end: Journey): number => Number(victorOf(end) === seat) + Number(end.stage.kind === 'finale') / 3;
    const recipe = bestRecipeFor(
      seat,
      wholeNumber('The number of generations', values.generations, 0, 1000),
      (tried, generation) =>
        sum(endsOf(tried, FIRST_SEARCH_SEED + generation * JOURNEYS_A_TRY, JOURNEYS_A_TRY).map(meritOf)),
      Random.fromSeed(1),
    );
    const count = journeysFrom(values.journeys);
    console.log(
      JSON.stringify({
        journeys: count,
        wins: endsOf(recipe, 1, count).filter((end) => victorOf(end) === seat).length,
        recipe,
      }),
    );
  },
};

/** 4 January 2027. */
const FIRST_MONDAY = 20_822;

export const encounters: Command = {
  usage: `encounters <${PLAYER_NAMES.join('|')}> [--weeks N]`,
  purpose: 'Play the daily encounters of 2027 onward, and print how many were won on each weekday, from Monday.',
  run(args) {
    const { positionals, values } = readArguments(encounters, args, 1, { weeks: { type: 'string', default: '52' } });
    const player = PLAYERS[oneOf('The player', positionals[0], PLAYER_NAMES)];
    const weeks = wholeNumber('The number of weeks', values.weeks, 1, 10_000);
    const isWonOn = (day: number): boolean =>
      throughAFight(
        dailyEncounter(day),
        byClass(() => player),
        Random.fromSeed(day),
      ).stage.kind !== 'lost';
    const winsOn = (weekday: number): number =>
      range(weeks).filter((week) => isWonOn(FIRST_MONDAY + 7 * week + weekday)).length;
    console.log(JSON.stringify({ weeks, wins: range(7).map(winsOn) }));
  },
};
