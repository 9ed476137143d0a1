import * as z from 'zod/mini';
import { type Day, monthOf } from './days';
import { at } from './lists';
import { whole } from './schemas';

export interface DayResult<Result> {
  best: Result;
  onTry: number;
  tries: number;
}

/** What is kept of a daily challenge, by day. */
export interface DayLog<Attempt = unknown, Result = unknown> {
  /** Those that are under way. Each day has its own, so that trying another costs nothing. */
  attempts: Record<string, Attempt>;
  results: Record<string, DayResult<Result>>;
  /** A challenge that was opened on its own day counts for a streak, once it is won by the end of the next. */
  onTime: Record<string, 'opened' | 'won'>;
}

export const NO_DAYS: DayLog<never, never> = { attempts: {}, results: {}, onTime: {} };

/** How a challenge's results are judged. */
export interface Judge<Result> {
  isWon(result: Result): boolean;
  /** The first figure in which two results differ decides, and the higher is the better. */
  meritsOf(result: Result): number[];
}

/** Seven digits keep it within what a date can hold. */
const dayKey = z.string().check(z.regex(/^-?\d{1,7}$/));

export function dayLogSchema<Attempt, Result>(attempt: z.ZodMiniType<Attempt>, result: z.ZodMiniType<Result>) {
  return z.object({
    attempts: z.record(dayKey, attempt),
    results: z.record(dayKey, z.object({ best: result, onTry: whole(1), tries: whole(1) })),
    onTime: z.record(dayKey, z.enum(['opened', 'won'])),
  });
}

/** What a player calls the parts of a log that lies at this path in its file. */
export const dayRecordNames = (path = ''): Record<string, string> => ({
  [`${path}attempts`]: 'unfinished daily challenge',
  [`${path}results`]: 'daily result',
  [`${path}onTime`]: 'streak day',
});

/** Version 2 of a game's file held the days, with no note of which were on time. Its first builds had none. */
export const daysOfVersion2 = <Attempt, Result>(attempt: z.ZodMiniType<Attempt>, result: z.ZodMiniType<Result>) =>
  z.optional(z.omit(dayLogSchema(attempt, result), { onTime: true }));

export function logsByMonth<Attempt, Result>(log: DayLog<Attempt, Result>): Map<string, DayLog<Attempt, Result>> {
  const months = new Map<string, DayLog<Attempt, Result>>();
  for (const table of ['attempts', 'results', 'onTime'] as const) {
    for (const [day, value] of Object.entries(log[table])) {
      const month = months.get(monthOf(Number(day))) ?? NO_DAYS;
      months.set(monthOf(Number(day)), { ...month, [table]: { ...month[table], [day]: value } });
    }
  }
  return months;
}

export function afterOpening<Log extends DayLog>(log: Log, day: Day, today: Day): Log {
  return today > day || day in log.onTime ? log : { ...log, onTime: { ...log.onTime, [day]: 'opened' } };
}

function isAhead(these: number[], those: number[]): boolean {
  const lead = these.map((figure, place) => figure - at(those, place)).find((difference) => difference !== 0);
  return lead !== undefined && lead > 0;
}

/** Counts a finished try, and keeps it if it is the day's best. */
export function afterTry<Attempt, Result>(
  log: DayLog<Attempt, Result>,
  { day, today, result }: { day: Day; today: Day; result: Result },
  { isWon, meritsOf }: Judge<Result>,
): DayLog<Attempt, Result> {
  const before = log.results[day];
  const tries = (before?.tries ?? 0) + 1;
  const kept = before && !isAhead(meritsOf(result), meritsOf(before.best)) ? before : { best: result, onTry: tries };
  const counts = isWon(result) && day in log.onTime && today <= day + 1;
  return {
    attempts: log.attempts,
    results: { ...log.results, [day]: { ...kept, tries } },
    onTime: counts ? { ...log.onTime, [day]: 'won' } : log.onTime,
  };
}

/** What all the months add up to. */
export interface DayHistory<Result> {
  results: Record<string, DayResult<Result>>;
  won: Day[];
  wonOnTime: Set<Day>;
}

export function historyOf<Result>(logs: DayLog<unknown, Result>[], { isWon }: Judge<Result>): DayHistory<Result> {
  const results = logs.flatMap((log) => Object.entries(log.results));
  const onTime = logs.flatMap((log) => Object.entries(log.onTime));
  return {
    results: Object.fromEntries(results),
    won: results.flatMap(([day, { best }]) => (isWon(best) ? Number(day) : [])),
    wonOnTime: new Set(onTime.flatMap(([day, state]) => (state === 'won' ? Number(day) : []))),
  };
}
