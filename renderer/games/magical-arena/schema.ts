import * as z from 'zod/mini';
import { dayLogSchema, daysOfVersion2 } from '../../core/day-log';
import { count, whole } from '../../core/schemas';
import { duelSnapshot } from './common/schema';
import { ascent, climb, dailyResult } from './modes/ascent/schema';
import { climbV2 } from './modes/ascent/version-2';
import { entry } from './modes/duel/schema';
import { plans } from './modes/gauntlet/schema';

export const arenaV1 = z.object({
  /** The duel's form as it was typed, mistakes and all. */
  form: z.object({ a: entry, b: entry, seed: z.string() }),
  speed: z.enum(['slow', 'normal', 'fast']),
  unfinished: z.nullable(duelSnapshot),
  championsBeaten: count,
  duelsFought: count,
});

export const arenaV2 = z.extend(arenaV1, {
  lastFinished: z.nullable(duelSnapshot),
  gauntlet: plans,
  /** The most earned against each of the Gauntlet's champions, by place. */
  stars: z.record(z.string(), whole(1, 3)),
  /** The first builds of this version kept no victors. */
  ascent: z.extend(z.partial(ascent, { victors: true }), { climb: z.nullable(climbV2) }),
  days: daysOfVersion2(climbV2, dailyResult),
});

export const dailyClimbs = dayLogSchema(climb, dailyResult);
export const arena = z.extend(z.omit(arenaV2, { days: true }), { ascent, unfiledDays: z.nullable(dailyClimbs) });

export type ArenaDocument = z.infer<typeof arena>;
