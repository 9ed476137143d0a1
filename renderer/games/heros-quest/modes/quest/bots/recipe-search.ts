import { mean, range } from '../../../../../core/lists';
import type { Random } from '../../../../../core/random';
import type { HeroClass } from '../../../common/content/rule-sets';
import { SKILL_IDS } from '../content/skills';
import { ingredientsFor, type Recipe } from './recipes';

/** What a player might write down after one journey. */
// biome-ignore format: a table.
const FIRST_GUESS: Recipe = {
  damage: 2, attack: 1.5, 'set-up': 2.5, 'for-a-friend': 1, 'health-potion': -1, 'energy-potion': -1, heal: -2, weakest: 1, 'likely-felling': 2,
  'finish-a-set-up': 1, 'about-to-fall': 4, 'badly-hurt': 4, 'out-of-energy': 2, 'out-of-arrows': 3,
  'last: attack': 1, 'last: likely-felling': 3, sleep: -1, 'sleep-when-hurt': 1.5, 'perilous-way': -1, 'tale: trust': 1,
  ...Object.fromEntries(SKILL_IDS.map((skill) => [skill, 2])),
};

const TRIED = 60;
const KEPT = 15;

/**
 * Tunes a recipe by the cross-entropy method: each generation tries many variations, and moves to the mean of the best.
 * `meritOf` should give every recipe of a generation the same journeys.
 */
export function bestRecipeFor(
  hero: HeroClass,
  generations: number,
  meritOf: (recipe: Recipe, generation: number) => number,
  random: Random,
): Recipe {
  const each = (weightOf: (ingredient: string) => number): Recipe =>
    Object.fromEntries(ingredientsFor(hero).map((ingredient) => [ingredient, weightOf(ingredient)]));
  let best = each((ingredient) => FIRST_GUESS[ingredient] ?? 0);
  for (const generation of range(generations)) {
    const reach = 1.8 - generation / generations;
    const kept = range(TRIED)
      .map(() => each((ingredient) => (best[ingredient] ?? 0) + (reach * random.between(-100, 100)) / 100))
      .map((recipe) => ({ recipe, merit: meritOf(recipe, generation) }))
      .sort((a, b) => b.merit - a.merit)
      .slice(0, KEPT);
    best = each((ingredient) => Math.round(100 * mean(kept.map(({ recipe }) => recipe[ingredient] ?? 0))) / 100);
  }
  return best;
}
