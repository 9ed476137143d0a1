import * as z from 'zod/mini';
import type { DaysKind } from '../../../core/contract';
import { dayLogSchema } from '../../../core/day-log';
import { jsonFormat } from '../../../core/formats';
import { count, whole } from '../../../core/schemas';
import { resumeFormat } from '../schema';
import { BARRIERS, GREAT_JOB } from './content/grades';
import { PLACE_IDS } from './content/place-ids';
import { TOOL_IDS } from './content/tools';

const files = z.object({ rooms: z.string(), items: z.string(), characters: z.string(), heist: z.string() });
/** Where the thief and each guard stood after a move. */
const footprint = z.object({ clock: count, room: z.string(), guards: z.array(z.string()) });

const route = z.object({ turns: count, commands: z.array(z.string()), trail: z.array(footprint) });
const label = z.object({ code: z.string(), grade: whole(1, GREAT_JOB), place: z.enum(PLACE_IDS), title: z.string() });

/** Its files are stored with it, so that a job in progress depends on no maker. */
const job = z.extend(label, {
  house: z.string(),
  story: z.string(),
  barriers: z.array(z.enum(BARRIERS)),
  files,
  /** The best that the search found, which sets par. */
  best: route,
  bestWithLoot: route,
});

/** What undo does not take back. */
const conduct = z.object({ turns: count, wasSeen: z.boolean(), trail: z.array(footprint) });
const attempt = z.object({ job, game: z.nullable(resumeFormat.schema), conduct, hadAHint: z.boolean() });

const stars = z.object({ unseen: z.boolean(), loot: z.boolean(), par: z.boolean() });
const result = z.extend(label, { stars, turns: count, takings: count });

const career = z.object({
  seed: z.int(),
  purse: count,
  tools: z.array(z.enum(TOOL_IDS)),
  /** One for each night so far. */
  results: z.array(result),
  attempt: z.nullable(attempt),
  /** The codes of tonight's jobs that were given up after a hint. */
  hinted: z.array(z.string()),
});

export const nightWork = z.object({
  career: z.nullable(career),
  pastCareers: z.array(z.object({ stars: count, fortune: count })),
  /** A job outside any career. */
  single: z.nullable(attempt),
  /** The latest wins, newest first. */
  recent: z.array(result),
  /** For each grade, how many jobs have been won, and how many of those with every star. */
  wins: z.record(z.string(), z.object({ jobs: count, perfect: count })),
});

const dailyResult = z.object({ stars: whole(0, 3), turns: count });

export type JobFiles = z.infer<typeof files>;
export type Route = z.infer<typeof route>;
export type Job = z.infer<typeof job>;
export type Footprint = z.infer<typeof footprint>;
export type Conduct = z.infer<typeof conduct>;
export type Attempt = z.infer<typeof attempt>;
export type Stars = z.infer<typeof stars>;
export type Result = z.infer<typeof result>;
export type Career = z.infer<typeof career>;
export type NightWork = z.infer<typeof nightWork>;
export type DailyResult = z.infer<typeof dailyResult>;

export const DAILY_JOBS: DaysKind<Attempt, DailyResult> = {
  name: 'daily-job',
  format: jsonFormat(dayLogSchema(attempt, dailyResult)),
  isWon: () => true,
  meritsOf: (won) => [won.stars, -won.turns],
};
