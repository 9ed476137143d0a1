import { range } from '../../../renderer/core/lists';
import { Random } from '../../../renderer/core/random';
import { byClass } from '../../../renderer/games/heros-quest/common/rules/hero-fight';
import { NORMAL } from '../../../renderer/games/heros-quest/modes/quest/bots/normal';
import { HABIT } from '../../../renderer/games/heros-quest/modes/quest/bots/recipes';
import { throughAFight } from '../../../renderer/games/heros-quest/modes/quest/bots/travel';
import { dailyEncounter } from '../../../renderer/games/heros-quest/modes/quest/rules/daily';

const MONDAY = 20_822;

test('thought wins most days, and habit few', () => {
  const endOn = (day, player) =>
    throughAFight(
      dailyEncounter(day),
      byClass(() => player),
      Random.fromSeed(day),
    );
  const winsOf = (player) => range(28).filter((ahead) => endOn(MONDAY + ahead, player).stage.kind !== 'lost').length;
  expect(winsOf(NORMAL)).toBeGreaterThanOrEqual(18);
  expect(winsOf(HABIT)).toBeLessThanOrEqual(4);
});
