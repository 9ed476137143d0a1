import type { Contract, DaysKind, DocumentKind } from '../../core/contract';
import { type DayLog, dayRecordNames, NO_DAYS } from '../../core/day-log';
import { formatIn, jsonFormat, upgradeFrom } from '../../core/formats';
import { range } from '../../core/lists';
import { lengthOf, streaksIn } from '../../core/streaks';
import type { PuzzleSnapshot } from './common/schema';
import { FRESH_LIVES_FILE, FRESH_PROGRESS, FRESH_SHELF, ROAD_UNTRODDEN } from './fresh';
import { type Shelf, shelf } from './modes/designer/schema';
import { livesNotation } from './modes/timed/lives-notation';
import type { Lives } from './modes/timed/rules/lives';
import { lives, livesV1 } from './modes/timed/schema';
import {
  type BoomProgress,
  type DailyResult,
  dailyBoards,
  type ProgressV2,
  progress,
  progressV1,
  progressV2,
} from './schema';
import { SETTINGS } from './settings';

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

const LIVES: DocumentKind<Lives> = {
  ...FRESH_LIVES_FILE,
  file: 'lives_state.txt',
  format: formatIn(
    livesNotation,
    lives,
    upgradeFrom(livesV1, (old) => ({ ...old, checkedAt: null })),
  ),
};

export const PROGRESS: DocumentKind<BoomProgress> = {
  ...FRESH_PROGRESS,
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
  ...FRESH_SHELF,
  file: 'dragon-boom-shelf.json',
  format: jsonFormat(shelf),
  recordNames: { boards: 'shelved board' },
};

export const contract: Contract = { documents: [LIVES, PROGRESS, SHELF], days: [DAILY_BOARDS], settings: SETTINGS };
