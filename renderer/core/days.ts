import * as z from 'zod/mini';
import { LARGEST_SEED } from './entry';
import { at, wrapped } from './lists';
import { Random } from './random';
import { whole } from './schemas';

/** A date on the player's own calendar, in days since 1970. */
export type Day = number;

/** The first day of 1970 was a Thursday. */
const DAYS_SINCE_MONDAY = 3;
/** Tells a day's chance from that of a game whose seed is the same number. */
const DAILY_STEP = -7;

/** From 0 for Monday to 6 for Sunday. */
export const weekdayOf = (day: Day): number => wrapped(day + DAYS_SINCE_MONDAY, 7);
export const weekOf = (day: Day): number => Math.floor((day + DAYS_SINCE_MONDAY) / 7);

/** The same on every PC. */
export const seedOn = (day: Day): number => Random.forStep(day, DAILY_STEP).between(0, LARGEST_SEED);

/** What one game keeps of its daily challenge, by day. */
export interface DayLog<Attempt, Result> {
  /** Those that are under way. Each day has its own, so that trying another costs nothing. */
  attempts: Record<string, Attempt>;
  results: Record<string, { best: Result; onTry: number; tries: number }>;
}

export const NO_DAYS: DayLog<never, never> = { attempts: {}, results: {} };

export function dayLog<Attempt, Result>(
  attempt: z.ZodMiniType<Attempt>,
  result: z.ZodMiniType<Result>,
): z.ZodMiniType<DayLog<Attempt, Result>> {
  const day = z.string().check(z.regex(/^-?\d+$/));
  const results = z.record(day, z.object({ best: result, onTry: whole(1), tries: whole(1) }));
  return z._default(z.object({ attempts: z.record(day, attempt), results }), NO_DAYS);
}

function isAhead(these: number[], those: number[]): boolean {
  const lead = these.map((figure, place) => figure - at(those, place)).find((difference) => difference !== 0);
  return lead !== undefined && lead > 0;
}

/** Counts a finished try, and keeps it if it is the day's best. */
export function afterTry<Attempt, Result>(
  log: DayLog<Attempt, Result>,
  day: Day,
  result: Result,
  /** The first figure in which two results differ decides, and the higher is the better. */
  meritsOf: (result: Result) => number[],
): DayLog<Attempt, Result> {
  const before = log.results[day];
  const tries = (before?.tries ?? 0) + 1;
  const kept = before && !isAhead(meritsOf(result), meritsOf(before.best)) ? before : { best: result, onTry: tries };
  return { ...log, results: { ...log.results, [day]: { ...kept, tries } } };
}

export const tryText = (onTry: number): string => (onTry === 1 ? 'first try' : `try ${onTry}`);

export function daysWhere<Result>({ results }: DayLog<unknown, Result>, holds: (best: Result) => boolean): Day[] {
  return Object.entries(results).flatMap(([day, { best }]) => (holds(best) ? [Number(day)] : []));
}
