import { BoomPlayer } from '../../scripts/drive/boom-player';
import { click, rest } from '../../scripts/drive/hand';
import { expect, test } from './support/arcade';
import { openBoom, startRound, wrongShot } from './support/boom';
import { GAP_MS, middleOf } from './support/doubles';
import { steadyHand } from './support/steady-hand';

test('a hand that goes on firing does not sweep past the result', async ({ arcade }) => {
  const page = await openBoom(arcade);
  const player = await startRound(arcade, 'Easy');
  await player.fire(player.solution.slice(0, -1));
  await player.aimAt(player.solution.at(-1));
  const hand = steadyHand(page, 200);
  await hand.key('Shift');
  for (let tap = 0; tap < 9; tap++) await hand.key('Enter');
  await expect(page.getByRole('heading', { name: 'Board cleared!' })).toBeVisible();
  await rest(page);
  await page.keyboard.press('Enter');
  expect((await BoomPlayer.atTheBoard(page)).board).not.toEqual(player.board);
});

test('a result that the keys brought up takes the first click once it has been seen', async ({ arcade }) => {
  const page = await openBoom(arcade);
  const player = await startRound(arcade, 'Easy');
  await player.aimAt(wrongShot(player.board));
  const hand = steadyHand(page, 200);
  for (const key of ['Shift', 'Enter']) await hand.key(key);
  const spot = await middleOf(arcade.button('Change level'));
  for (let tap = 0; tap < 4; tap++) await hand.key('Enter');
  await page.mouse.click(...spot);
  await expect(arcade.button('Main menu')).toBeVisible();
});

test('a triple-click that slips fires no dart, and a doubled Escape or pause key acts once', async ({ arcade }) => {
  const page = await openBoom(arcade);
  const [x, y] = await middleOf(arcade.button('Medium'));
  await page.evaluate(() => {
    window.pressesAdmitted = 0;
    document.addEventListener('mousedown', () => window.pressesAdmitted++, true);
  });
  await rest(page);
  const slipping = steadyHand(page, 240);
  for (const clickCount of [1, 2, 3]) await slipping.click([x + 10 * clickCount, y], clickCount);
  await BoomPlayer.atTheBoard(page);
  expect(await page.evaluate('window.pressesAdmitted')).toBe(1);

  const twice = async (key) => {
    const hand = steadyHand(page, GAP_MS);
    for (const each of [key, key]) await hand.key(each);
  };
  const titles = page.getByRole('dialog').getByRole('heading', { level: 2 });
  await twice('Escape');
  await expect(titles).toHaveText(['Paused']);
  await page.keyboard.press('F1');
  await expect(titles).toHaveCount(2);
  await twice('Escape');
  await expect(titles).toHaveText(['Paused']);
  await twice('p');
  await expect(titles).toHaveCount(0);
});

test('Roll takes every quick press, and those after the last turn start no new fight', async ({ arcade }) => {
  const page = await arcade.start();
  await arcade.press('Magical Arena', /^Duel/);
  await page.getByLabel('Seed').fill('8');
  await arcade.press(/^Fight/);
  await click(arcade.button('Roll'));
  const spot = await middleOf(arcade.button('Roll'));
  const hand = steadyHand(page, 50);
  for (let roll = 0; roll < 5; roll++) await hand.click(spot);
  await expect(page.getByRole('status')).toHaveText('Turn 6');
  for (let roll = 0; roll < 45; roll++) await hand.click(spot);
  await expect(page.getByRole('status')).toHaveText(/wins the match/);
  await expect(page.getByRole('region', { name: 'Log' })).toContainText('Seed 8');
});

test('a hand that taps Enter through a match stops at its summary', async ({ arcade }) => {
  const page = await arcade.start();
  await arcade.press('Hero’s Quest', 'A match');
  await arcade.button('Begin the match').waitFor();
  for (const person of await page.getByRole('radio', { name: 'Person' }).all()) await person.check();
  await arcade.press('Begin the match');
  const hand = steadyHand(page, 300);
  while (await page.locator('.quest-actions').isVisible()) for (const key of ['Shift', 'Enter']) await hand.key(key, 0);
  for (let tap = 0; tap < 12; tap++) await hand.key('Enter');
  await expect(page.getByRole('dialog', { name: /wins!/ })).toBeVisible();
});
