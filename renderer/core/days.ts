import { LARGEST_SEED } from './entry';
import { wrapped } from './lists';
import { Random } from './random';

/** A date on the player's own calendar, in days since 1970. */
export type Day = number;

export const DAY_MS = 24 * 60 * 60 * 1000;
/** The first day of 1970 was a Thursday. */
const DAYS_SINCE_MONDAY = 3;
/** Tells a day's chance from that of a game whose seed is the same number. */
const DAILY_STEP = -7;

/** From 0 for Monday to 6 for Sunday. */
export const weekdayOf = (day: Day): number => wrapped(day + DAYS_SINCE_MONDAY, 7);
export const weekOf = (day: Day): number => Math.floor((day + DAYS_SINCE_MONDAY) / 7);

/** The same on every PC. */
export const seedOn = (day: Day): number => Random.forStep(day, DAILY_STEP).between(0, LARGEST_SEED);

/** Such as `2027-01`. */
// biome-ignore lint/style/noRestrictedGlobals: it is given the day, and reads no clock.
export const monthOf = (day: Day): string => new Date(day * DAY_MS).toISOString().replace(/-\d\dT.*/, '');
