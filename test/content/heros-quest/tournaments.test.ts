import { range } from '../../../renderer/core/lists';
import { HABITS } from '../../../renderer/games/heros-quest/common/bots/habits';
import { CLASSES } from '../../../renderer/games/heros-quest/common/content/rule-sets';
import { byClass } from '../../../renderer/games/heros-quest/common/rules/hero-fight';
import { habitWins, tournament } from '../../../renderer/games/heros-quest/modes/match/bots/simulation';

test.each([
  ['normal', 'easy', 100, 0.45],
  ['hard', 'normal', 8, 0.6],
])('one %s bot against two %s ones wins well over a fair share', (one, others, matches, share) => {
  const wins = CLASSES.map(
    (seat) =>
      tournament(
        'balanced',
        byClass((hero) => (hero === seat ? one : others)),
        matches,
        1,
      ).wins[seat],
  );
  expect((wins[0] + wins[1] + wins[2]) / (3 * matches)).toBeGreaterThan(share);
});

test('hitting the healthiest rival beats two Normal bots more often than two Hard ones', () => {
  const winsAgainst = (bots) =>
    CLASSES.flatMap((seat) => range(6).filter((seed) => habitWins(HABITS.healthiest, seat, bots, seed)));
  expect(winsAgainst('hard').length).toBeLessThan(winsAgainst('normal').length);
});
