import { dealBoard, dealDaily } from '../../../../../renderer/games/dragon-boom/rules/deal';
import { nextScreen } from '../../../../../renderer/games/dragon-boom/rules/flow';
import { FRESH_LIVES, LOCKOUT_MS, livesAt, loseLife } from '../../../../../renderer/games/dragon-boom/rules/lives';
import { afterStars, afterWin, NO_PROGRESS, streakOn } from '../../../../../renderer/games/dragon-boom/rules/progress';

const NOW = 1_800_000_000_000;
const locked = [1, 2, 3].reduce((lives) => loseLife(lives, NOW), FRESH_LIVES);
const deal = dealBoard('easy', 1);

test('the third loss locks the game for an hour, and then three lives return', () => {
  expect(livesAt(locked, NOW + LOCKOUT_MS - 1).left).toBe(0);
  expect(livesAt(locked, NOW + LOCKOUT_MS)).toEqual({ left: 3, lockedUntil: null });
});

test('setting the clock back never makes the wait longer than an hour', () => {
  const lastYear = NOW - 8760 * LOCKOUT_MS;
  expect(livesAt(locked, lastYear).lockedUntil).toBe(lastYear + LOCKOUT_MS);
});

test('the screens follow the state machine', () => {
  const finish = (kind) => ({ type: 'finish', result: { outcome: { kind } } });
  const steps = [{ type: 'onward' }, { type: 'onward' }, { type: 'play', deal }, finish('cleared'), { type: 'onward' }];
  let screen = { name: 'main-menu' };
  const names = steps.map((step) => {
    screen = nextScreen(screen, step, FRESH_LIVES);
    return screen.name;
  });
  expect(names).toEqual(['ready', 'level-select', 'gameplay', 'win', 'ready']);
  expect(nextScreen({ name: 'gameplay', deal }, finish('time-up'), FRESH_LIVES).name).toBe('lose');
});

test('a lockout bars timed rounds, but not practice or the daily board', () => {
  const steps = [
    { type: 'onward' },
    { type: 'play', deal },
    { type: 'practise' },
    { type: 'play', deal: dealDaily(5) },
  ];
  const names = steps.map((step) => nextScreen({ name: 'main-menu' }, step, locked).name);
  expect(names).toEqual(['lockout', 'lockout', 'practice', 'gameplay']);
});

test('records keep the best of each, and the relaxed clock’s apart', () => {
  let progress = afterStars(afterWin(NO_PROGRESS, deal, 'standard', 9000), deal, 'standard', 3);
  progress = afterStars(afterWin(progress, deal, 'standard', 12_000), deal, 'standard', 1);
  progress = afterWin(progress, deal, 'relaxed', 5000);
  expect(progress.records).toEqual({
    standard: { easy: { wins: 2, bestMs: 9000, stars: 3 } },
    relaxed: { easy: { wins: 1, bestMs: 5000, stars: 0 } },
  });
});

test('a streak grows once a day, and ends when a day is missed', () => {
  const after = (days) =>
    days.reduce((progress, day) => afterWin(progress, dealDaily(day), 'standard', 1), NO_PROGRESS);
  expect([12, 13].map((day) => streakOn(after([10, 11, 11, 10]), day))).toEqual([2, 0]);
  expect(after([10, 11, 13]).daily).toEqual({ lastDay: 13, streak: 1, bestStreak: 2 });
});
