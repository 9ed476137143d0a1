import type { Day } from '../../../core/days';
import { at, wrapped } from '../../../core/lists';
import { type Recipe, recipeIn } from './code';
import CODES from './content/daily-jobs.json';

/** The days' jobs were proved once and are stored by their codes, so that no change to the solver can move one. */
export function recipeOn(day: Day): Recipe {
  const recipe = recipeIn(at(CODES, wrapped(day, CODES.length)));
  if (!recipe) throw new Error(`Day ${day} has no job`);
  return recipe;
}
