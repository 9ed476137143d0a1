import * as z from 'zod/mini';
import type { Contract, DaysKind, DocumentKind } from '../../core/contract';
import { type DayLog, dayLogSchema, dayRecordNames, daysOfVersion2, NO_DAYS } from '../../core/day-log';
import { jsonFormat, upgradeFrom } from '../../core/formats';
import { range } from '../../core/lists';
import { count, whole } from '../../core/schemas';
import { setting, type ValuesOf } from '../../core/settings';
import { lengthOf, streaksIn } from '../../core/streaks';
import type { PuzzleSnapshot } from './common/schema';
import { puzzle } from './common/schema';
import { type Shelf, shelf } from './modes/designer/schema';
import { ROAD_UNTRODDEN, road } from './modes/lantern-road/schema';
import { clock, LIVES, level, levelRecord, timedRound, unratedWin } from './modes/timed/schema';

const day = z.nullable(z.int());

const progressV1 = z.object({
  knowsTheRule: z.boolean(),
  lastLevel: level,
  records: z.record(clock, z.partialRecord(level, levelRecord)),
  daily: z.object({ lastDay: day, streak: count, bestStreak: count }),
});

const dailyResult = z.object({ stars: whole(1, 3) });
const dailyBoards = dayLogSchema(puzzle, dailyResult);

const progressV2 = z.extend(progressV1, {
  round: z.nullable(timedRound),
  practice: z.nullable(puzzle),
  days: daysOfVersion2(puzzle, dailyResult),
  road,
  /** Wins whose stars wait for the solver to find par. */
  unrated: z.array(unratedWin),
});

const progress = z.extend(z.omit(progressV2, { daily: true, days: true }), {
  unfiledDays: z.nullable(dailyBoards),
  /** The longest streak up to version 2. Its days may have no records, so it cannot be worked out. */
  earlierStreak: count,
});

export type DailyResult = z.infer<typeof dailyResult>;
type ProgressV2 = z.infer<typeof progressV2>;
export type BoomProgress = z.infer<typeof progress>;

/** Longer than the game has been out. */
const LONGEST_STREAK = 3660;

const daysUpTo = (last: number | null, length: number): number[] =>
  last === null ? [] : range(Math.min(length, LONGEST_STREAK)).map((ago) => last - ago);

/** Version 1 kept only the streak, which proves a star on each of its days. */
function daysInTheStreak({ lastDay, streak }: ProgressV2['daily']): ProgressV2['days'] {
  const results = daysUpTo(lastDay, streak).map((each) => [each, { best: { stars: 1 }, onTry: 1, tries: 1 }]);
  return { attempts: {}, results: Object.fromEntries(results) };
}

/**
 * Version 2 did not note which days were on time. Those of its streak were. So were any others that make a row just as
 * long as its best streak, which gives back a streak that a wrong date had ended.
 */
function withDaysOnTime({ daily, days = NO_DAYS }: ProgressV2): DayLog<PuzzleSnapshot, DailyResult> {
  const current = new Set(daysUpTo(daily.lastDay, daily.streak));
  const others = Object.keys(days.results)
    .map(Number)
    .filter((each) => !current.has(each));
  const best = streaksIn(others).filter((streak) => lengthOf(streak) === daily.bestStreak);
  const won = [...current, ...best.flatMap(({ last }) => daysUpTo(last, daily.bestStreak))];
  const opened = Object.keys(days.attempts).map((each) => [each, 'opened']);
  return { ...days, onTime: Object.fromEntries([...opened, ...won.map((each) => [each, 'won'])]) };
}

export const PROGRESS: DocumentKind<BoomProgress> = {
  name: 'dragonBoom',
  file: 'dragon-boom.json',
  format: jsonFormat(
    progress,
    upgradeFrom(progressV1, (old) => ({
      ...old,
      round: null,
      practice: null,
      days: daysInTheStreak(old.daily),
      road: ROAD_UNTRODDEN,
      unrated: [],
    })),
    upgradeFrom(
      progressV2,
      (old) => ({ ...old, unfiledDays: withDaysOnTime(old), earlierStreak: old.daily.bestStreak }),
      {
        daily: { lastDay: null, streak: 0, bestStreak: 0 },
        days: NO_DAYS,
      },
    ),
  ),
  initial: {
    knowsTheRule: false,
    lastLevel: 'easy',
    records: { standard: {}, relaxed: {} },
    round: null,
    practice: null,
    road: ROAD_UNTRODDEN,
    unrated: [],
    unfiledDays: null,
    earlierStreak: 0,
  },
  recordNames: {
    round: 'paused round',
    practice: 'practice board',
    'records.standard': 'timed record',
    'records.relaxed': 'timed record',
    'road.stars': 'road result',
    'road.attempts': 'unfinished road board',
    unrated: 'unrated win',
    ...dayRecordNames('days.'),
  },
};

export const DAILY_BOARDS: DaysKind<PuzzleSnapshot, DailyResult> = {
  name: 'daily-board',
  format: jsonFormat(dailyBoards),
  cameFrom: PROGRESS,
  isWon: () => true,
  meritsOf: ({ stars }) => [stars],
};

export const SHELF: DocumentKind<Shelf> = {
  name: 'dragonBoomShelf',
  file: 'dragon-boom-shelf.json',
  format: jsonFormat(shelf),
  initial: { boards: [] },
  recordNames: { boards: 'shelved board' },
};

const keyCode = z.string().check(z.regex(/^\w{1,30}$/));

export const SETTINGS = {
  palette: setting(z.enum(['festival', 'distinct', 'contrast']), 'festival'),
  relaxedClock: setting(z.boolean(), false),
  keys: setting(
    z.object({ up: keyCode, down: keyCode, left: keyCode, right: keyCode, fire: keyCode, pause: keyCode }),
    {
      up: 'ArrowUp',
      down: 'ArrowDown',
      left: 'ArrowLeft',
      right: 'ArrowRight',
      fire: 'Space',
      pause: 'KeyP',
    },
  ),
};

export type BoomSettings = ValuesOf<typeof SETTINGS>;
export type Control = keyof BoomSettings['keys'];

export const contract: Contract = { documents: [LIVES, PROGRESS, SHELF], days: [DAILY_BOARDS], settings: SETTINGS };
