import { BoomPlayer } from '../../scripts/drive/boom-player';
import { rest } from '../../scripts/drive/hand';
import { expect, test } from './support/arcade';
import { covered } from './support/clipping';
import { startTour } from './support/touring';

test('a click on the scenery leaves the keyboard with the board', async ({ arcade }) => {
  const page = await startTour(arcade);
  await arcade.press('Dragon Boom', 'The Lantern Road', /^Board 1,/);
  await BoomPlayer.atTheBoard(page);
  for (const scenery of [page.locator('.boom-dragon'), page.getByRole('heading', { level: 1 })]) {
    await rest(page);
    await scenery.click({ force: true });
    await expect(page.getByRole('application')).toBeFocused();
  }
});

test('a tooltip answers the keyboard as it does the pointer', async ({ arcade }) => {
  const page = await arcade.start();
  await arcade.press('Magical Arena');
  await arcade.button('Settings').hover();
  await expect(page.getByRole('tooltip')).toHaveText('Settings');
  await page.keyboard.press('Shift');
  await expect(page.getByRole('tooltip')).toBeHidden();
  await arcade.button('Back to the hall').focus();
  await expect(page.getByRole('tooltip')).toHaveText('Back to the hall');
});

test('a larger text size keeps the focus in view', async ({ arcade }) => {
  const page = await startTour(arcade);
  await arcade.press('Settings');
  await page.getByRole('radio', { name: '150%' }).check();
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('radio', { name: '200%' })).toBeFocused();
  await expect(page.getByRole('radio', { name: '200%' })).toBeInViewport({ ratio: 0.9 });
});

test('at 200% text, a trophy won on a board covers nothing, and is still shown', async ({ arcade }) => {
  const page = await startTour(arcade, { textSize: 200 });
  await arcade.press('Dragon Boom', 'The Lantern Road', /^Board 1,/);
  const player = await BoomPlayer.atTheBoard(page);
  await player.fire(player.solution);
  await arcade.button('Next board').waitFor();
  await expect.poll(() => page.evaluate(covered)).toEqual([]);
  if (!(await page.locator('.toast.trophy').isVisible())) await arcade.press('Back to the map');
  await expect(page.locator('.toast.trophy')).toBeVisible();
  expect(await page.evaluate(covered)).toEqual([]);
});

test('a warning about one screen is gone on the next, and one about the player’s files stays', async ({ arcade }) => {
  arcade.needsMainProcess = true;
  arcade.write('hoard.json', 'torn');
  const page = await arcade.start();
  await arcade.chooseInDialogs(arcade.scratch);
  await arcade.press('Master Jewel Thief', 'Open a world folder');
  await expect(page.getByRole('alert')).toHaveCount(2);
  await page.waitForTimeout(1100);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('alert')).toHaveText([/hoard.json was damaged/]);
});
