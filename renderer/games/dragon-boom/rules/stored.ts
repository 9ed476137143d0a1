import * as z from 'zod/mini';
import { count, whole } from '../../../core/schemas';
import { LEVEL_NAMES } from '../content/levels';
import { FULL_LIVES, type Lives } from './lives';

/** The last moment that a JavaScript date can hold. */
const END_OF_TIME = 8.64e15;

export const livesSchema: z.ZodMiniType<Lives> = z
  .object({ left: whole(0, FULL_LIVES), lockedUntil: z.nullable(whole(0, END_OF_TIME)) })
  .check(z.refine(({ left, lockedUntil }) => (left === 0) === (lockedUntil !== null)));

const levelRecord = z.object({ wins: count, bestMs: count, stars: whole(0, 3) });
const recordsByLevel = z.partialRecord(z.enum(LEVEL_NAMES), levelRecord);

export const boomProgressSchema = z.object({
  knowsTheRule: z.boolean(),
  lastLevel: z.enum(LEVEL_NAMES),
  records: z.object({ standard: recordsByLevel, relaxed: recordsByLevel }),
  daily: z.object({ lastDay: z.nullable(z.int()), streak: count, bestStreak: count }),
});

export type LevelRecord = z.infer<typeof levelRecord>;
export type BoomProgress = z.infer<typeof boomProgressSchema>;
