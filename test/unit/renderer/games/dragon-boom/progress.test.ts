import { dealBoard } from '../../../../../renderer/games/dragon-boom/common/rules/deal';
import { PROGRESS } from '../../../../../renderer/games/dragon-boom/contract';
import { nextScreen } from '../../../../../renderer/games/dragon-boom/flow';
import {
  FRESH_LIVES,
  LOCKOUT_MS,
  livesAt,
  loseLife,
  waitMsOf,
} from '../../../../../renderer/games/dragon-boom/modes/timed/rules/lives';
import { afterRating, afterWin } from '../../../../../renderer/games/dragon-boom/modes/timed/rules/records';

const NO_PROGRESS = PROGRESS.initial;
const NOW = 1_800_000_000_000;
const locked = [1, 2, 3].reduce((lives) => loseLife(lives, NOW), FRESH_LIVES);
const deal = dealBoard('easy', 1);

test('the third loss locks the game for an hour, and then three lives return', () => {
  expect(livesAt(locked, NOW + LOCKOUT_MS - 1).left).toBe(0);
  expect(livesAt(locked, NOW + LOCKOUT_MS)).toEqual({ left: 3, lockedUntil: null, checkedAt: null });
});

test('setting the clock back never makes the wait longer than an hour', () => {
  const lastYear = NOW - 8760 * LOCKOUT_MS;
  expect(livesAt(locked, lastYear).lockedUntil).toBe(lastYear + LOCKOUT_MS);
});

test('setting the clock back half an hour leaves a five-minute wait at five minutes', () => {
  const MINUTE = 60_000;
  const nearlyOver = livesAt(locked, NOW + 55 * MINUTE);
  const setBack = livesAt(nearlyOver, NOW + 25 * MINUTE);
  expect([nearlyOver, setBack].map(waitMsOf)).toEqual([5 * MINUTE, 5 * MINUTE]);
  expect(livesAt(setBack, NOW + 30 * MINUTE).left).toBe(3);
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

test('a lockout bars timed rounds, but not practice, the road or the daily board', () => {
  const steps = [
    { type: 'onward' },
    { type: 'play', deal },
    { type: 'practise' },
    { type: 'daily' },
    { type: 'road' },
    { type: 'road-board', number: 1 },
  ];
  const names = steps.map((step) => nextScreen({ name: 'main-menu' }, step, locked).name);
  expect(names).toEqual(['lockout', 'lockout', 'practice', 'daily', 'road', 'road-board']);
});

test('records keep the best of each, and the relaxed clock’s apart', () => {
  const win = (before, clock, elapsedMs, shotsFired) => afterWin(before, deal, clock, { elapsedMs, shotsFired });
  const rated = (before) => before.unrated.reduce((sofar, unrated) => afterRating(sofar, unrated, 6), before);
  const progress = win(rated(win(win(NO_PROGRESS, 'standard', 9000, 6), 'standard', 12_000, 9)), 'relaxed', 5000, 7);
  expect(rated(progress)).toMatchObject({ records: { relaxed: { easy: { stars: 2 } } }, unrated: [] });
  expect(progress.records).toEqual({
    standard: { easy: { wins: 2, bestMs: 9000, stars: 3 } },
    relaxed: { easy: { wins: 1, bestMs: 5000, stars: 0 } },
  });
});
