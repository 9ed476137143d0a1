import * as z from 'zod/mini';
import { dayLogSchema, daysOfVersion2 } from '../../core/day-log';
import { seats } from './common/rules/seats';
import { match, matchRecord, rules } from './modes/match/schema';
import { dailyResult, journey, journeys } from './modes/quest/schema';
import { journeysV2, journeyV2 } from './modes/quest/version-2';

export const questV1 = z.object({
  /** The set-up screen as it was left. */
  form: z.object({ rules, seats, seed: z.string() }),
  speed: z.enum(['slow', 'normal', 'fast']),
  /** The one that is unfinished. */
  match: z.nullable(match),
  results: z.array(matchRecord),
});
export const questV2 = z.extend(questV1, {
  lastFinished: z.nullable(match),
  journeys: journeysV2,
  days: daysOfVersion2(journeyV2, dailyResult),
});
export const dailyEncounters = dayLogSchema(journey, dailyResult);
export const quest = z.extend(z.omit(questV2, { days: true }), { journeys, unfiledDays: z.nullable(dailyEncounters) });

export type QuestDocument = z.infer<typeof quest>;
