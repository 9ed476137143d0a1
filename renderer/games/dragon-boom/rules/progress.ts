import type { Level } from '../content/levels';
import type { Deal } from './deal';
import type { BoomProgress, LevelRecord } from './stored';

export type Clock = keyof BoomProgress['records'];

export function secondsAllowed(level: Level, clock: Clock): number {
  return level.seconds * (clock === 'relaxed' ? 3 : 1);
}

export const NO_PROGRESS: BoomProgress = {
  knowsTheRule: false,
  lastLevel: 'easy',
  records: { standard: {}, relaxed: {} },
  daily: { lastDay: null, streak: 0, bestStreak: 0 },
};

function withRecord(progress: BoomProgress, { level }: Deal, clock: Clock, record: LevelRecord): BoomProgress {
  return { ...progress, records: { ...progress.records, [clock]: { ...progress.records[clock], [level]: record } } };
}

/** The daily board can be retried until it is known by heart, so it feeds the streak and no record. */
export function afterWin(progress: BoomProgress, deal: Deal, clock: Clock, elapsedMs: number): BoomProgress {
  if (deal.day !== null) return afterDailyWin(progress, deal.day);
  const { wins, bestMs, stars } = progress.records[clock][deal.level] ?? { wins: 0, bestMs: elapsedMs, stars: 0 };
  return withRecord(progress, deal, clock, { wins: wins + 1, bestMs: Math.min(bestMs, elapsedMs), stars });
}

/** Stars wait for the solver, so they are stored after the win. */
export function afterStars(progress: BoomProgress, deal: Deal, clock: Clock, stars: number): BoomProgress {
  const record = progress.records[clock][deal.level];
  if (deal.day !== null || !record || stars <= record.stars) return progress;
  return withRecord(progress, deal, clock, { ...record, stars });
}

function afterDailyWin(progress: BoomProgress, day: number): BoomProgress {
  const { lastDay, bestStreak } = progress.daily;
  // Flying west can bring yesterday back, and must not end a streak.
  if (lastDay === day || lastDay === day + 1) return progress;
  const streak = lastDay === day - 1 ? progress.daily.streak + 1 : 1;
  return { ...progress, daily: { lastDay: day, streak, bestStreak: Math.max(bestStreak, streak) } };
}

/** A streak stands until a whole day has been missed. */
export function streakOn({ daily }: BoomProgress, day: number): number {
  return daily.lastDay !== null && day - daily.lastDay <= 1 ? daily.streak : 0;
}
