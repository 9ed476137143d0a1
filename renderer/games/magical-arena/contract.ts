import type { Contract, DaysKind, DocumentKind } from '../../core/contract';
import { dayRecordNames, NO_DAYS } from '../../core/day-log';
import { jsonFormat, upgradeFrom } from '../../core/formats';
import { FRESH_ARENA, NO_CLIMBS } from './fresh';
import { isWin } from './modes/ascent/rules/progress';
import type { Climb, DailyResult } from './modes/ascent/schema';
import { climbFromV2 } from './modes/ascent/version-2';
import { type ArenaDocument, arena, arenaV1, arenaV2, dailyClimbs } from './schema';

export const ARENA: DocumentKind<ArenaDocument> = {
  ...FRESH_ARENA,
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
