import * as z from 'zod/mini';
import type { Contract, DocumentKind } from '../../core/contract';
import { dayLog, NO_DAYS } from '../../core/days';
import { formatIn, jsonFormat, upgradeFrom } from '../../core/formats';
import { range } from '../../core/lists';
import { count, whole } from '../../core/schemas';
import { setting, type ValuesOf } from '../../core/settings';
import { LEVEL_NAMES } from './content/levels';
import { livesNotation } from './lives-notation';
import { boardOf, decodeBoard, isTimedBoard } from './rules/board-code';
import { FRESH_LIVES, FULL_LIVES, type Lives } from './rules/lives';

/** Up to the last moment that a JavaScript date can hold. */
const moment = z.nullable(whole(0, 8.64e15));

const livesV1 = z.object({ left: whole(0, FULL_LIVES), lockedUntil: moment });
const lives: z.ZodMiniType<Lives> = z
  .extend(livesV1, { checkedAt: moment })
  .check(z.refine(({ left, lockedUntil }) => (left === 0) === (lockedUntil !== null)));

export const LIVES: DocumentKind<Lives> = {
  name: 'lives',
  file: 'lives_state.txt',
  format: formatIn(
    livesNotation,
    lives,
    upgradeFrom(livesV1, (old) => ({ ...old, checkedAt: null })),
  ),
  initial: FRESH_LIVES,
};

const level = z.enum(LEVEL_NAMES);
const clock = z.enum(['standard', 'relaxed']);
const code = z.string().check(z.refine((text) => decodeBoard(text) !== null, { abort: true }));
const day = z.nullable(z.int());

const levelRecord = z.object({ wins: count, bestMs: count, stars: whole(0, 3) });
const progressV1 = z.object({
  knowsTheRule: z.boolean(),
  lastLevel: level,
  records: z.record(clock, z.partialRecord(level, levelRecord)),
  daily: z.object({ lastDay: day, streak: count, bestStreak: count }),
});

const timedCode = code.check(z.refine((text) => isTimedBoard(boardOf(text))));
const timedRound = z.object({
  code: timedCode,
  clock,
  shots: z.array(z.object({ slot: count, atMs: count })),
  elapsedMs: count,
  reticle: count,
});
const unratedWin = z.object({ code: timedCode, clock, shots: count });
/** Any board with no clock. It is `shown` if "Show the solution" fired any of its shots. */
const practice = z.object({ code, shots: z.array(count), undone: z.array(count), shown: z.boolean() });

const boardNumber = z.string().check(z.regex(/^[1-9]\d*$/));
const road = z.object({
  /** Every cleared board is here, even with none. */
  stars: z.record(boardNumber, whole(0, 3)),
  attempts: z.record(boardNumber, practice),
  lastBoard: whole(1),
});
const ROAD_UNTRODDEN: RoadProgress = { stars: {}, attempts: {}, lastBoard: 1 };

const progress = z.extend(progressV1, {
  round: z.nullable(timedRound),
  practice: z.nullable(practice),
  days: dayLog(practice, z.object({ stars: whole(1, 3) })),
  road,
  /** Wins whose stars wait for the solver to find par. */
  unrated: z.array(unratedWin),
});

export type Clock = z.infer<typeof clock>;
export type LevelRecord = z.infer<typeof levelRecord>;
export type TimedSnapshot = z.infer<typeof timedRound>;
export type PracticeSnapshot = z.infer<typeof practice>;
export type RoadProgress = z.infer<typeof road>;
export type UnratedWin = z.infer<typeof unratedWin>;
export type BoomProgress = z.infer<typeof progress>;

/** Longer than the game has been out. */
const LONGEST_STREAK = 3660;

/** Version 1 kept only the streak, which proves a star on each of its days. */
function daysInTheStreak({ lastDay, streak }: BoomProgress['daily']): BoomProgress['days'] {
  const days = lastDay === null ? [] : range(Math.min(streak, LONGEST_STREAK)).map((ago) => lastDay - ago);
  return {
    attempts: {},
    results: Object.fromEntries(days.map((each) => [each, { best: { stars: 1 }, onTry: 1, tries: 1 }])),
  };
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
  ),
  initial: {
    knowsTheRule: false,
    lastLevel: 'easy',
    records: { standard: {}, relaxed: {} },
    daily: { lastDay: null, streak: 0, bestStreak: 0 },
    round: null,
    practice: null,
    days: NO_DAYS,
    road: ROAD_UNTRODDEN,
    unrated: [],
  },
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

export const contract: Contract = { documents: [LIVES, PROGRESS], settings: SETTINGS };
