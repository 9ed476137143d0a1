import { byClass } from '../../renderer/games/heros-quest/common/rules/hero-fight';
import { QUEST } from '../../renderer/games/heros-quest/contract';
import { adviceOn, botViewOf, chooseJourneyMove } from '../../renderer/games/heros-quest/modes/quest/bots/bot';
import { NORMAL } from '../../renderer/games/heros-quest/modes/quest/bots/normal';
import { momentsOf } from '../../renderer/games/heros-quest/modes/quest/bots/simulation';
import { stepFrom, turnOf } from '../../renderer/games/heros-quest/modes/quest/rules/moves';
import { newJourney } from '../../renderer/games/heros-quest/modes/quest/rules/road';
import { endingOf } from '../../renderer/games/heros-quest/modes/quest/text/ending';
import { tap } from '../../scripts/drive/hand';
import { makeJourneyMove } from '../../scripts/drive/traveller';
import { expect, test } from './support/arcade';

const storedJourney = (arcade) => JSON.parse(arcade.read('heros-quest.json') || '{}').data?.journeys.current;
const friends = byClass(() => ({ player: 'person', name: '' }));

async function takeUp(arcade, current, speed) {
  const journeys = { ...QUEST.initial.journeys, current };
  arcade.write('heros-quest.json', QUEST.format.encode({ ...QUEST.initial, speed, journeys }));
  const page = await arcade.start();
  await arcade.press('Hero’s Quest');
  return page;
}

/** Plays the people's seats in the window, and follows the rest in the rules, which the window must agree with. */
async function travelUntil(arcade, from, isThere) {
  let journey = from;
  while (!isThere(journey)) {
    const botView = botViewOf(journey);
    const move = botView ? chooseJourneyMove(botView) : adviceOn(journey, 'normal');
    if (!botView && turnOf(journey) !== 'road') {
      await expect.poll(() => storedJourney(arcade), { intervals: [30] }).toEqual(journey);
      await makeJourneyMove(arcade.page, journey, move);
    }
    journey = stepFrom(journey, move).journey;
  }
  return journey;
}

test('a journey with bots goes on across a restart with its log, and is not replaced unasked', async ({ arcade }) => {
  let page = await arcade.start();
  await arcade.press('Hero’s Quest', 'Choose the party');
  await page.getByLabel('Name').fill('<i>雪</i>');
  await page.getByRole('radiogroup', { name: 'Who plays the Mage' }).getByRole('radio', { name: 'Hard' }).check();
  await page.getByLabel('Seed').fill('3');
  await arcade.press('Set out');
  await expect(page.locator('.monster').last()).toContainText('4 to \u2068<i>雪</i>');
  await page.getByRole('radio', { name: 'Slow' }).check();
  await arcade.press('Shoot…', 'Aim at Goblin');
  // Unskipped, the four slow moves would take nearly five seconds.
  await tap(page, 'x');
  await expect(page.getByRole('heading', { name: 'Round 2' })).toBeVisible({ timeout: 3500 });
  const first = newJourney({
    seats: {
      ranger: { player: 'person', name: '<i>雪</i>' },
      mage: { player: 'hard', name: '' },
      barbarian: { player: 'normal', name: '' },
    },
    difficulty: 'fair',
    seed: 3,
  });
  const shot = stepFrom(first, { type: 'attack', target: 'goblin-1' }).journey;
  const roundTwo = await travelUntil(arcade, shot, (journey) => turnOf(journey) === 'ranger');
  await expect.poll(() => storedJourney(arcade)).toEqual(roundTwo);

  page = await arcade.restart();
  await arcade.press('Hero’s Quest Continue: the Quest');
  await expect(page.getByRole('log')).toContainText('shoots at Goblin');
  await arcade.press('Leave the Quest', 'Choose the party', 'Set out', 'Keep it', 'Travel on');
  await expect(page.getByRole('heading', { name: 'Round 2' })).toBeVisible();
});

test('friends take back a slip, and confirm a choice for good', async ({ arcade }) => {
  const moments = momentsOf(newJourney({ seats: friends, difficulty: 'gentle', seed: 1 }), NORMAL);
  const lastTurn = moments[moments.findIndex(({ stage }) => stage.kind === 'camp') - 2];
  const page = await takeUp(arcade, lastTurn, 'fast');
  await makeJourneyMove(page, lastTurn, {
    type: 'set-up',
    target: lastTurn.stage.fight.monsters.find(({ health }) => health.value).id,
  });
  await expect(page.locator('.monster', { hasText: 'Set up +6' })).toBeVisible();
  await arcade.press('Take back');
  await expect.poll(() => storedJourney(arcade)).toEqual(lastTurn);

  await travelUntil(arcade, lastTurn, ({ stage }) => stage.kind === 'camp');
  await arcade.press('Sleep');
  await expect(page.getByRole('dialog', { name: 'Ranger, is this your choice?' })).toBeVisible();
  await arcade.press('Choose again', 'Sleep', 'Yes, it is');
  await expect(page.getByRole('heading', { name: 'Mage at the campfire' })).toBeVisible();
});

test('the last blow of the last fight leads to the ending, and its victor into Records', async ({ arcade }) => {
  // Long names make a long story.
  const seats = byClass((hero) => ({ player: 'person', name: `${hero} Featherstone` }));
  const current = momentsOf(newJourney({ seats, difficulty: 'gentle', seed: 1 }), NORMAL).at(-3);
  const page = await takeUp(arcade, current, 'fast');
  const { title, paragraphs } = endingOf(await travelUntil(arcade, current, (journey) => !turnOf(journey)));
  await expect(page.getByRole('dialog', { name: title })).toContainText(paragraphs.join(''));
  expect(await page.locator('.dialog-body').evaluate((body) => body.scrollHeight - body.clientHeight)).toBe(0);

  await arcade.press('Done', 'Back to the hall');
  await arcade.recordsOf('Hero’s Quest');
  await expect(page.getByRole('article').last()).toContainText(title);
});
