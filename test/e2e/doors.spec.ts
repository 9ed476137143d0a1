import { PROGRESS as BOOM, SHELF } from '../../renderer/games/dragon-boom/contract';
import { RIDDLES } from '../../renderer/games/dragon-boom/modes/lantern-road/rules/riddles';
import { BoomPlayer } from '../../scripts/drive/boom-player';
import { rest } from '../../scripts/drive/hand';
import { releasedSample } from '../../scripts/drive/samples';
import { expect, test } from './support/arcade';
import { say } from './support/thief';

const MOST_PRESSES = 2;

/** What takes a first move in each door's best mode, the title of its first lesson, the way back out, and the original's name on the first screen. */
// biome-ignore format: a table.
const DOORS = [
  ['Dragon Boom', '.boom-board', 'Lantern Road', ['Back to the map'], /^Against the clock The original game/],
  ['Master Jewel Thief', '.night-prospects', 'Read the plan', ['Back to the den', 'Back to the worlds'], 'Begin the heist'],
  ['Hero’s Quest', '.quest-actions', 'Nine fights as friends', ['Leave the Quest'], /^A match .* The original game/],
  ['Magical Arena', '.ascent-table', 'Roll, then decide', ['Leave the tower'], /^Duel .* The original game/],
];

test('Enter twice takes a newcomer through any door to a first move, past no form, and F1 explains it', async ({
  arcade,
}) => {
  const page = await arcade.start();
  for (const [door, firstMove, lesson, wayBack, original] of DOORS) {
    await arcade.button(door).focus();
    for (let presses = 0; presses < MOST_PRESSES; presses++) {
      if (presses > 0) await expect(arcade.button(original)).toBeVisible();
      await expect(page.locator('input')).toHaveCount(0);
      await rest(page);
      await page.keyboard.press('Enter');
    }
    await expect(page.locator(firstMove)).toBeVisible();
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await page.keyboard.press('F1');
    await expect(page.getByRole('dialog')).toContainText(lesson);
    await arcade.press('Done', ...wayBack, 'Back to the hall');
  }
});

test('a door shows every unfinished game, and each of its tags leads back to one', async ({ arcade }) => {
  const [riddle] = RIDDLES;
  const begun = { code: riddle.code, shots: [0], undone: [], shown: false };
  const road = { ...BOOM.initial.road, attempts: { [riddle.number]: begun } };
  arcade.write(BOOM.file, BOOM.format.encode({ ...BOOM.initial, road }));
  const shelf = JSON.parse(releasedSample(SHELF.file));
  shelf.data.boards = shelf.data.boards.map((board, place) => ({ ...board, attempt: place === 0 ? begun : null }));
  arcade.write(SHELF.file, JSON.stringify(shelf));
  const page = await arcade.start();

  await arcade.press('Dragon Boom', /^Board 2,/);
  const player = await BoomPlayer.atTheBoard(page);
  await player.fire(player.solution.slice(0, 1));
  await arcade.press('Back to the map', 'Back to the hall', 'Master Jewel Thief', 'Begin the heist');
  await say(page, 'take all');
  await arcade.press('Back to the worlds', 'Go aboard', 'The sergeant', 'Back to the worlds', 'Back to the hall');

  const tagsOn = (name) => page.locator('.doorway', { hasText: name }).locator('.door-tags button');
  await expect(tagsOn('Dragon Boom')).toHaveText(['Continue: board 2', 'Continue: a riddle', 'Continue: a design']);
  await expect(tagsOn('Master Jewel Thief')).toHaveText(['Continue: The Ruby of Tarry House']);
  await arcade.press('Continue: a riddle');
  await expect(page.getByRole('heading', { name: riddle.title })).toBeVisible();
  await arcade.press('Back to the map', 'Back to the hall', 'Continue: The Ruby');
  await expect(page.getByRole('log')).toContainText('take all');
  await page.keyboard.press('F1');
  await expect(page.getByRole('radio', { name: 'A story heist' })).toBeChecked();
});

test('the dragon greets a newcomer, remarks on a first lantern, and has something new after a restart', async ({
  arcade,
}) => {
  const speech = () => arcade.page.locator('.speech');
  await arcade.start();
  await expect(speech()).toContainText('Come in');
  await arcade.press('Dragon Boom', /^Board 1,/);
  const player = await BoomPlayer.atTheBoard(arcade.page);
  await player.fire(player.solution);
  await arcade.button('Next board').waitFor();
  await arcade.press('Back to the map', 'Back to the hall');
  await expect(speech()).toContainText('1 lantern lit');
  await arcade.restart();
  await expect(speech()).toContainText('1 treasure');
});

test('a paused round is not escaped by coming in past it', async ({ arcade }) => {
  arcade.write(BOOM.file, releasedSample(BOOM.file, 3));
  const page = await arcade.start();
  await arcade.press('Continue: a practice board', 'Leave practice', 'Easy');
  await expect(page.getByRole('dialog', { name: 'Paused' })).toBeVisible();
});
