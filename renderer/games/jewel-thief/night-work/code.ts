import { at, range } from '../../../core/lists';
import type { Random } from '../../../core/random';
import { GRADES } from './content/grades';
import { PLACE_IDS, type PlaceId } from './content/place-ids';

/** All that a job's world is made from. */
export interface Recipe {
  grade: number;
  seed: number;
}

export const SEEDS = 2 ** 27;

/** Names the maker that a code is for. A maker that drew other worlds would take another letter, and leave this one be. */
const MAKER = 'N';
const DIGITS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
/** The largest prime that three digits hold. Any one wrong digit, and any two swapped, change the remainder. */
const CHECK = 32_749;

/** How many prizes each place has. */
export const PRIZES = 10;

// A seed spells out its place and its prize, so that those can be chosen without making any job.
export const placeOf = ({ seed }: Recipe): PlaceId => at(PLACE_IDS, seed % PLACE_IDS.length);
export const prizeOf = ({ seed }: Recipe): number => Math.floor(seed / PLACE_IDS.length) % PRIZES;

export function seedFor(place: PlaceId, prize: number, random: Random): number {
  const kinds = PLACE_IDS.length * PRIZES;
  return random.between(0, Math.floor(SEEDS / kinds) - 1) * kinds + prize * PLACE_IDS.length + PLACE_IDS.indexOf(place);
}

const written = (value: number, length: number): string =>
  range(length)
    .map((place) => at(DIGITS, Math.floor(value / 32 ** (length - 1 - place)) % 32))
    .join('');

export function codeOf({ grade, seed }: Recipe): string {
  const value = grade * SEEDS + seed;
  const digits = MAKER + written(value, 6) + written((value * 1009 + 7) % CHECK, 3);
  return `${digits.slice(0, 5)}-${digits.slice(5)}`;
}

/** Null for anything that is not a job's code. Case, spaces and dashes are nothing, and O, I and L are taken for 0 and 1. */
export function recipeIn(typed: string): Recipe | null {
  const digits = typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\p{Pd}]/gu, '')
    .replace(/O/g, '0')
    .replace(/[IL]/g, '1');
  const value = [...digits.slice(1, 7)].reduce((sum, digit) => sum * 32 + DIGITS.indexOf(digit), 0);
  const recipe = { grade: Math.floor(value / SEEDS), seed: value % SEEDS };
  return GRADES[recipe.grade - 1] && codeOf(recipe).replace('-', '') === digits ? recipe : null;
}
