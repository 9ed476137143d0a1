import { afterOpening, afterTry, historyOf, NO_DAYS } from '../../../../renderer/core/day-log';
import { range } from '../../../../renderer/core/lists';
import { longestStreakIn, streakOn } from '../../../../renderer/core/streaks';

const JUDGE = { isWon: (result) => result === 'won', meritsOf: (result) => [Number(result === 'won')] };

const played = (log, { day, opened = day, finished = opened, result = 'won' }) =>
  afterTry(afterOpening(log, day, opened), { day, today: finished, result }, JUDGE);
const onTimeAfter = (...plays) => historyOf([plays.reduce(played, NO_DAYS)], JUDGE).wonOnTime;
const daily = (first, days) => range(days).map((ahead) => ({ day: first + ahead }));

test('a streak grows once a day, and stands until a whole day is missed', () => {
  const days = onTimeAfter(...daily(10, 2), { day: 11 });
  expect([11, 12, 13].map((today) => streakOn(today, days))).toEqual([2, 2, 0]);
  expect(longestStreakIn(onTimeAfter(...daily(10, 2), { day: 13 }))).toBe(2);
});

test.each([5000, 700, 1050])('a win under the wrong date, on day %i, costs a streak of 112 nothing', (day) => {
  expect(streakOn(1112, onTimeAfter(...daily(1000, 112), { day }))).toBe(112);
  expect(streakOn(1112, onTimeAfter(...daily(1000, 112), { day }, { day: 1112 }))).toBe(113);
});

test('flying west, back into yesterday, ends no streak', () => {
  expect(streakOn(11, onTimeAfter(...daily(10, 3)))).toBe(3);
});

test('a board that is opened before midnight, left, and finished after it, counts', () => {
  const left = afterOpening(NO_DAYS, 10, 10);
  expect(streakOn(11, historyOf([played(left, { day: 10, opened: 11 })], JUDGE).wonOnTime)).toBe(1);
});

test.each([
  ['made up the day after', { day: 11, opened: 12 }],
  ['opened on its day, and won two days later', { day: 11, finished: 13 }],
  ['lost', { day: 11, result: 'lost' }],
])('a day that is %s mends no streak', (_, play) => {
  expect(streakOn(13, onTimeAfter({ day: 10 }, play, { day: 12 }))).toBe(1);
});

test('playing a counted day again, long after, leaves it counted', () => {
  expect([...onTimeAfter({ day: 10 }, { day: 10, opened: 90, result: 'lost' })]).toEqual([10]);
});
