import { range } from '../../../renderer/core/lists';
import { chooseJourneyMove, viewAs } from '../../../renderer/games/heros-quest/modes/quest/bots/bot';
import { STAND_INS } from '../../../renderer/games/heros-quest/modes/quest/bots/habits';
import { winsTheFight } from '../../../renderer/games/heros-quest/modes/quest/bots/simulation';
import { dailyEncounter } from '../../../renderer/games/heros-quest/modes/quest/rules/daily';

const MONDAY = 20_822;
const sensibly = (journey, hero) => chooseJourneyMove(viewAs('normal', hero, journey));

test('thought wins most days, and habit few', () => {
  const winsOf = (standIn) => range(28).filter((ahead) => winsTheFight(dailyEncounter(MONDAY + ahead), standIn)).length;
  expect(winsOf(sensibly)).toBeGreaterThanOrEqual(18);
  expect(winsOf(STAND_INS.habit)).toBeLessThanOrEqual(4);
});
