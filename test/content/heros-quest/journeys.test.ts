import { range } from '../../../renderer/core/lists';
import { Random } from '../../../renderer/core/random';
import { CLASSES } from '../../../renderer/games/heros-quest/common/content/rule-sets';
import { byClass } from '../../../renderer/games/heros-quest/common/rules/hero-fight';
import { HARD } from '../../../renderer/games/heros-quest/modes/quest/bots/hard';
import { NORMAL } from '../../../renderer/games/heros-quest/modes/quest/bots/normal';
import { AT_RANDOM, HABIT } from '../../../renderer/games/heros-quest/modes/quest/bots/recipes';
import { travelled } from '../../../renderer/games/heros-quest/modes/quest/bots/travel';
import { victorOf } from '../../../renderer/games/heros-quest/modes/quest/rules/moves';
import { newJourney } from '../../../renderer/games/heros-quest/modes/quest/rules/road';

function wins(player, seat, seed) {
  const seats = byClass((hero) => ({ player: hero === seat ? 'person' : 'normal', name: '' }));
  const players = byClass((hero) => (hero === seat ? player : NORMAL));
  return victorOf(travelled(newJourney({ seed, difficulty: 'fair', seats }), players, Random.fromSeed(seed))) === seat;
}

const shareWonBy = (player, seeds) =>
  CLASSES.flatMap((seat) => range(seeds).filter((seed) => wins(player, seat, seed))).length / (3 * seeds);

test.each([
  ['chance', AT_RANDOM],
  ['habit', HABIT],
])('a hero who plays by %s is seldom the victor', (_, player) => {
  expect(shareWonBy(player, 8)).toBeLessThan(0.2);
});

test('a hero who thinks ahead is usually the victor, and makes few plain attacks', () => {
  const deeds = [];
  const deed = (fight, random) => {
    const chosen = HARD.deed(fight, random);
    if (!fight.isLast) deeds.push(chosen.type);
    return chosen;
  };
  expect(shareWonBy({ ...HARD, deed }, 1)).toBeGreaterThan(0.5);
  expect(deeds.filter((type) => type === 'attack').length / deeds.length).toBeLessThanOrEqual(0.3);
});
