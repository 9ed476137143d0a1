import { at, bestOf, mean, range } from '../../../../../core/lists';
import { Random } from '../../../../../core/random';
import { STATS } from '../../../common/rules/player';
import { RELIC_IDS, type RelicId } from '../content/relics';
import { withRelic } from '../rules/bargains';
import { matchupOf } from '../rules/climber';
import { isOfUse } from '../rules/hoard';
import { TowerFight } from '../rules/tower-fight';
import type { Run, Start } from '../schema';
import type { Policy } from './habits';
import { advise } from './planner';
import { fightMoveBy, following, PLAIN_WEIGHTS, type Recipe, type Weights } from './recipe';
import { playedOut } from './simulation';

const NAMES = Object.keys(PLAIN_WEIGHTS) as (keyof Weights)[];
const GENERATION = { tried: 20, kept: 5 };
/** The seeds that a search trains on begin here, far from those that it is measured on. */
const FIRST_SEED = 1_000_000;

type Climb = Omit<Start, 'seed'>;

const weightsBy = (weightOf: (name: keyof Weights) => number): Weights =>
  Object.fromEntries(NAMES.map((name) => [name, weightOf(name)])) as Weights;

/** The cross-entropy method: try many weights about a centre, and move the centre to the best of them. */
function bestWeights(from: Weights, generations: number, scoreOf: (weights: Weights, nth: number) => number): Weights {
  const random = Random.fromSeed(FIRST_SEED);
  const noise = (): number => mean(range(3).map(() => random.pick(range(201)) / 50 - 2));
  let centre = from;
  for (const nth of range(generations)) {
    const reach = 0.9 ** nth;
    const nearby = (): Weights =>
      weightsBy((name) => centre[name] + noise() * reach * (0.1 + 0.6 * Math.abs(PLAIN_WEIGHTS[name])));
    const best = [centre, ...range(GENERATION.tried - 1).map(nearby)]
      .map((weights) => ({ weights, score: scoreOf(weights, nth) }))
      .sort((a, b) => b.score - a.score)
      .slice(0, GENERATION.kept);
    centre = weightsBy((name) => mean(best.map(({ weights }) => weights[name])));
  }
  return centre;
}

/** The first moment of every fight in so many climbs. */
function fightsIn(climb: Climb, policy: Policy, climbs: number): Run[] {
  return range(climbs)
    .flatMap((nth) => playedOut({ ...climb, seed: FIRST_SEED + nth }, policy))
    .filter(({ stage }) => stage.kind === 'fight' && stage.movesMade === 0);
}

/** The health that a formula loses in a fight, when it begins whole. */
function lossBy(weights: Weights, run: Run, trial: number): number {
  if (run.stage.kind !== 'fight') return 0;
  const random = Random.forStep(FIRST_SEED, trial);
  let fight = TowerFight.begin(matchupOf(run, run.stage.foe), 0, random);
  while (!fight.winner) {
    const move = fightMoveBy(weights, fight);
    fight = move.type === 'place' ? fight.afterPlacing(move).withAHand(random) : fight.afterHandling(move, random);
  }
  return fight.snapshot.sides.a.wounds;
}

/** The placing formula that loses least with the builds that the planner makes. */
export function bestFormula(climb: Climb, generations: number): Weights {
  const fights = fightsIn(climb, advise, 4);
  const TRIALS = 250;
  return bestWeights(
    PLAIN_WEIGHTS,
    generations,
    (weights, nth) =>
      -mean(range(TRIALS).map((trial) => lossBy(weights, at(fights, trial % fights.length), nth * TRIALS + trial))),
  );
}

/** By the health that each saves this very recipe, when it is added to the recipe's own builds. */
function relicsRankedFor(climb: Climb, recipe: Recipe): RelicId[] {
  const fights = fightsIn(climb, following(recipe), 50);
  const losses = fights.map((run, trial) => lossBy(recipe.weights, run, trial));
  const savingOf = (relic: RelicId): number => {
    const savings = fights.flatMap((run, trial) => {
      const without = { ...run, relics: run.relics.filter((each) => each !== relic) };
      if (!isOfUse(without, relic)) return [];
      const isHeld = run.relics.includes(relic);
      const other = lossBy(recipe.weights, isHeld ? without : withRelic(run, relic), trial);
      return (at(losses, trial) - other) * (isHeld ? -1 : 1);
    });
    return savings.length > 0 ? mean(savings) : 0;
  };
  return RELIC_IDS.map((relic) => ({ relic, saving: savingOf(relic) }))
    .sort((a, b) => b.saving - a.saving)
    .map(({ relic }) => relic);
}

const forgingOnly = (stat: (typeof STATS)[number], weights: Weights): Weights => ({
  ...weights,
  ...Object.fromEntries(STATS.map((each) => [each, each === stat ? 10 : 0.01])),
});

/** The whole recipe that climbs highest. Its relics and its weights are improved by turns. */
export function bestRecipe(climb: Climb, generations: number): Recipe {
  const CLIMBS = 60;
  let recipe: Recipe = { weights: PLAIN_WEIGHTS, relics: RELIC_IDS };
  for (const turn of range(2)) {
    const relics = relicsRankedFor(climb, recipe);
    const heightOf = (weights: Weights, seed: number): number => {
      const end = playedOut({ ...climb, seed }, following({ weights, relics })).at(-1);
      return (end?.beaten.length ?? 0) + (end?.stage.kind === 'won' ? 3 : 0);
    };
    const scoreOf = (tried: Weights, nth: number): number =>
      mean(range(CLIMBS).map((each) => heightOf(tried, FIRST_SEED + (turn * generations + nth) * CLIMBS + each)));
    // Small steps never get as far as forging one stat alone, so each is tried as a place to start from.
    const starts = [recipe.weights, ...STATS.map((stat) => forgingOnly(stat, recipe.weights))];
    const start = bestOf(starts, (tried) => mean(range(3).map((nth) => scoreOf(tried, nth))));
    const weights = bestWeights(start, Math.ceil(generations / 2), scoreOf);
    recipe = { weights, relics };
  }
  return recipe;
}
