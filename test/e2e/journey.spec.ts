import { byClass } from '../../renderer/games/heros-quest/common/rules/hero-fight';
import { QUEST } from '../../renderer/games/heros-quest/contract';
import { botViewOf, chooseJourneyMove, viewAs } from '../../renderer/games/heros-quest/modes/quest/bots/bot';
import { playedOut } from '../../renderer/games/heros-quest/modes/quest/bots/simulation';
import { newJourney } from '../../renderer/games/heros-quest/modes/quest/rules/journey';
import { MONSTERS_MOVE, stepFrom, turnOf } from '../../renderer/games/heros-quest/modes/quest/rules/moves';
import { makeJourneyMove } from '../../scripts/drive/traveller';
import { expect, test } from './support/arcade';
import { outOfReach } from './support/clipping';

const sensibly = (journey, hero) => chooseJourneyMove(viewAs('normal', hero, journey));
const storedJourney = (arcade) => JSON.parse(arcade.read('heros-quest.json') || '{}').data?.journeys.current;

/** Plays the people's seats in the window, and follows the rest in the rules, which the window must agree with. */
async function travelUntil(arcade, from, isThere) {
  let journey = from;
  while (!isThere(journey)) {
    const [turn, botView] = [turnOf(journey), botViewOf(journey)];
    const move = botView ? chooseJourneyMove(botView) : turn === 'monster' ? MONSTERS_MOVE : sensibly(journey, turn);
    if (!botView && turn !== 'monster') {
      await expect.poll(() => storedJourney(arcade), { intervals: [30] }).toEqual(journey);
      await makeJourneyMove(arcade.page, journey, move);
    }
    journey = stepFrom(journey, move).journey;
  }
  return journey;
}

test('a journey with bots goes on across a restart, and is not replaced unasked', async ({ arcade }) => {
  let page = await arcade.start();
  await arcade.press('Hero’s Quest');
  await page.getByLabel('Name').fill('<i>雪</i>');
  await page.getByRole('radiogroup', { name: 'Who plays the Mage' }).getByRole('radio', { name: 'Hard' }).check();
  await page.getByLabel('Seed').fill('3');
  await arcade.press('Set out');
  await page.getByRole('radio', { name: 'Fast' }).check();
  await expect(page.getByRole('region', { name: 'Goblin' })).toContainText('3 to \u2068<i>雪</i>');
  await arcade.press('Shoot…');
  await expect(page.getByRole('region', { name: 'Actions' })).toContainText('15% no damage');
  await page.keyboard.press('Escape');

  const seats = {
    ranger: { player: 'person', name: '<i>雪</i>' },
    mage: { player: 'hard', name: '' },
    barbarian: { player: 'normal', name: '' },
  };
  const midway = await travelUntil(
    arcade,
    newJourney({ seats, difficulty: 'fair', seed: 3 }),
    (journey) => journey.stage.skirmish.round === 2,
  );
  await expect.poll(() => storedJourney(arcade)).toEqual(midway);

  page = await arcade.restart();
  await arcade.press('Hero’s Quest Continue the Quest');
  await travelUntil(arcade, midway, ({ stage }) => stage.kind === 'fork');
  await arcade.press('Leave the Quest', 'Set out', 'Keep it', 'Travel on');
  await expect(page.getByRole('heading', { name: 'The way forks' })).toBeVisible();
});

test('the last boss leads to the last fight, and its victor into Records', async ({ arcade }) => {
  const moments = [];
  const start = { seats: byClass(() => ({ player: 'person', name: '' })), difficulty: 'gentle', seed: 1 };
  const end = playedOut(start, sensibly, (_move, before) => moments.push(before));
  const current = moments[moments.findIndex(({ stage }) => stage.kind === 'summit') - 3];
  arcade.write(
    'heros-quest.json',
    QUEST.format.encode({ ...QUEST.initial, speed: 'fast', journeys: { ...QUEST.initial.journeys, current } }),
  );
  const page = await arcade.start();
  await arcade.press('Hero’s Quest');

  const summit = await travelUntil(arcade, current, ({ stage }) => stage.kind === 'summit');
  await expect(page.getByRole('region', { name: 'The story' })).toContainText(/glory gives an edge.*\+\d+ health/);
  expect(await page.evaluate(outOfReach, false)).toEqual([]);
  await travelUntil(arcade, summit, (journey) => !turnOf(journey));
  const title = `${end.party[end.stage.winner].hero.name} is the mightiest!`;
  await expect(page.getByRole('dialog', { name: 'The Quest is over' })).toContainText(title);
  expect(await page.evaluate(outOfReach, false)).toEqual([]);

  await arcade.restart();
  await arcade.recordsOf('Hero’s Quest');
  await expect(arcade.page.getByRole('article').last()).toContainText(title);
});
