import type { Day } from './days';

/** Days in a row, from the first to the last. */
export interface Streak {
  first: Day;
  last: Day;
}

export const lengthOf = ({ first, last }: Streak): number => last - first + 1;

export function streaksIn(days: Iterable<Day>): Streak[] {
  const streaks: Streak[] = [];
  for (const day of [...days].sort((a, b) => a - b)) {
    const latest = streaks.at(-1);
    if (latest?.last === day - 1) latest.last = day;
    else streaks.push({ first: day, last: day });
  }
  return streaks;
}

/** A streak stands until a whole day has been missed. It may reach past today, since flying west brings yesterday back. */
export function streakOn(today: Day, days: Iterable<Day>): number {
  const standing = streaksIn(days).find(({ first, last }) => first <= today && last >= today - 1);
  return standing ? lengthOf(standing) : 0;
}

export const longestStreakIn = (days: Iterable<Day>): number => Math.max(0, ...streaksIn(days).map(lengthOf));
