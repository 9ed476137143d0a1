import * as z from 'zod/mini';
import { count, whole } from '../../../../core/schemas';
import { LEVEL_NAMES } from '../../common/content/levels';
import { boardOf, isTimedBoard } from '../../common/rules/board-code';
import { code } from '../../common/schema';
import type { Lives } from './rules/lives';
import { FULL_LIVES } from './rules/lives';

/** Up to the last moment that a JavaScript date can hold. */
const moment = z.nullable(whole(0, 8.64e15));

export const livesV1 = z.object({ left: whole(0, FULL_LIVES), lockedUntil: moment });

export const lives: z.ZodMiniType<Lives> = z
  .extend(livesV1, { checkedAt: moment })
  .check(z.refine(({ left, lockedUntil }) => (left === 0) === (lockedUntil !== null)));

export const level = z.enum(LEVEL_NAMES);

export const clock = z.enum(['standard', 'relaxed']);

export const levelRecord = z.object({ wins: count, bestMs: count, stars: whole(0, 3) });

const timedCode = code.check(z.refine((text) => isTimedBoard(boardOf(text))));

export const timedRound = z.object({
  code: timedCode,
  clock,
  shots: z.array(z.object({ slot: count, atMs: count })),
  elapsedMs: count,
  reticle: count,
});

export const unratedWin = z.object({ code: timedCode, clock, shots: count });

export type Clock = z.infer<typeof clock>;

export type LevelRecord = z.infer<typeof levelRecord>;

export type TimedSnapshot = z.infer<typeof timedRound>;

export type UnratedWin = z.infer<typeof unratedWin>;
