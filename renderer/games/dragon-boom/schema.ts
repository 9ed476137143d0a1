import * as z from 'zod/mini';
import { dayLogSchema, daysOfVersion2 } from '../../core/day-log';
import { count, whole } from '../../core/schemas';
import { puzzle } from './common/schema';
import { road } from './modes/lantern-road/schema';
import { clock, level, levelRecord, timedRound, unratedWin } from './modes/timed/schema';

const day = z.nullable(z.int());

export const progressV1 = z.object({
  knowsTheRule: z.boolean(),
  lastLevel: level,
  records: z.record(clock, z.partialRecord(level, levelRecord)),
  daily: z.object({ lastDay: day, streak: count, bestStreak: count }),
});

const dailyResult = z.object({ stars: whole(1, 3) });
export const dailyBoards = dayLogSchema(puzzle, dailyResult);

export const progressV2 = z.extend(progressV1, {
  round: z.nullable(timedRound),
  practice: z.nullable(puzzle),
  days: daysOfVersion2(puzzle, dailyResult),
  road,
  /** Wins whose stars wait for the solver to find par. */
  unrated: z.array(unratedWin),
});

export const progress = z.extend(z.omit(progressV2, { daily: true, days: true }), {
  unfiledDays: z.nullable(dailyBoards),
  /** The longest streak up to version 2. Its days may have no records, so it cannot be worked out. */
  earlierStreak: count,
});

export type DailyResult = z.infer<typeof dailyResult>;
export type ProgressV2 = z.infer<typeof progressV2>;
export type BoomProgress = z.infer<typeof progress>;
