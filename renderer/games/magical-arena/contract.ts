import * as z from 'zod/mini';
import type { Contract, DaysKind, DocumentKind } from '../../core/contract';
import { dayLogSchema, dayRecordNames, daysOfVersion2, NO_DAYS } from '../../core/day-log';
import { jsonFormat, upgradeFrom } from '../../core/formats';
import { count, whole } from '../../core/schemas';
import { duelSnapshot } from './common/schema';
import { isWin } from './modes/ascent/rules/progress';
import { ascent, type Climb, climb, type DailyResult, dailyResult, NO_CLIMBS } from './modes/ascent/schema';
import { climbFromV2, climbV2 } from './modes/ascent/version-2';
import { entry } from './modes/duel/schema';
import { plans } from './modes/gauntlet/schema';

const arenaV1 = z.object({
  /** The duel's form as it was typed, mistakes and all. */
  form: z.object({ a: entry, b: entry, seed: z.string() }),
  speed: z.enum(['slow', 'normal', 'fast']),
  unfinished: z.nullable(duelSnapshot),
  championsBeaten: count,
  duelsFought: count,
});

const arenaV2 = z.extend(arenaV1, {
  lastFinished: z.nullable(duelSnapshot),
  gauntlet: plans,
  /** The most earned against each of the Gauntlet's champions, by place. */
  stars: z.record(z.string(), whole(1, 3)),
  /** The first builds of this version kept no victors. */
  ascent: z.extend(z.partial(ascent, { victors: true }), { climb: z.nullable(climbV2) }),
  days: daysOfVersion2(climbV2, dailyResult),
});

const dailyClimbs = dayLogSchema(climb, dailyResult);
const arena = z.extend(z.omit(arenaV2, { days: true }), { ascent, unfiledDays: z.nullable(dailyClimbs) });

export type ArenaDocument = z.infer<typeof arena>;

export const ARENA: DocumentKind<ArenaDocument> = {
  name: 'magicalArena',
  file: 'magical-arena.json',
  format: jsonFormat(
    arena,
    upgradeFrom(arenaV1, (old) => ({
      ...old,
      lastFinished: null,
      gauntlet: { facing: old.championsBeaten, points: {} },
      stars: {},
      ascent: NO_CLIMBS,
    })),
    upgradeFrom(
      arenaV2,
      (old) => ({
        ...old,
        ascent: {
          victors: [...new Set(old.ascent.summaries.filter(isWin).map(({ fighter }) => fighter))],
          ...old.ascent,
          climb: old.ascent.climb && climbFromV2(old.ascent.climb),
        },
        unfiledDays: {
          ...NO_DAYS,
          ...old.days,
          attempts: Object.fromEntries(
            Object.entries(old.days?.attempts ?? {}).map(([day, each]) => [day, climbFromV2(each)]),
          ),
        },
      }),
      { days: NO_DAYS },
    ),
  ),
  initial: {
    form: {
      a: { name: '', health: '50', strength: '5', attack: '10' },
      b: { name: '', health: '100', strength: '10', attack: '5' },
      seed: '',
    },
    speed: 'normal',
    unfinished: null,
    championsBeaten: 0,
    duelsFought: 0,
    lastFinished: null,
    gauntlet: { facing: 0, points: {} },
    stars: {},
    ascent: NO_CLIMBS,
    unfiledDays: null,
  },
  recordNames: {
    unfinished: 'unfinished duel',
    lastFinished: 'finished duel',
    stars: 'Gauntlet result',
    'gauntlet.points': 'Gauntlet build',
    'ascent.climb': 'unfinished climb',
    'ascent.summaries': 'past climb',
    ...dayRecordNames('days.'),
  },
};

export const DAILY_CLIMBS: DaysKind<Climb, DailyResult> = {
  name: 'daily-ascent',
  format: jsonFormat(dailyClimbs),
  cameFrom: ARENA,
  isWon: isWin,
  // The higher climb is the better, and of two as high, the shorter.
  meritsOf: ({ fightsWon, rounds }) => [fightsWon, -rounds],
};

export const contract: Contract = { documents: [ARENA], days: [DAILY_CLIMBS], settings: {} };
