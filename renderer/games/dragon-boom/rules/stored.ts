import * as z from 'zod';
import { LEVEL_NAMES } from './levels';
import { FULL_LIVES, type Lives } from './lives';

/** The last moment that a JavaScript date can hold. */
const END_OF_TIME = 8.64e15;

export const livesSchema: z.ZodType<Lives> = z
  .object({ left: z.int().min(0).max(FULL_LIVES), lockedUntil: z.int().min(0).max(END_OF_TIME).nullable() })
  .refine(({ left, lockedUntil }) => (left === 0) === (lockedUntil !== null));

const count = z.int().min(0);
const levelRecord = z.object({ wins: count, bestMs: count, stars: count.max(3) });
const recordsByLevel = z.partialRecord(z.enum(LEVEL_NAMES), levelRecord);

export const boomProgressSchema = z.object({
  knowsTheRule: z.boolean(),
  lastLevel: z.enum(LEVEL_NAMES),
  records: z.object({ standard: recordsByLevel, relaxed: recordsByLevel }),
  daily: z.object({ lastDay: z.int().nullable(), streak: count, bestStreak: count }),
});

export type LevelRecord = z.infer<typeof levelRecord>;
export type BoomProgress = z.infer<typeof boomProgressSchema>;
