import { BoomPlayer } from '../../scripts/drive/boom-player';
import { rest } from '../../scripts/drive/hand';
import { expect, test } from './support/arcade';
import { openBoom, startRound } from './support/boom';

test('a newcomer is shown the rule before Practice and the daily board, and neither threatens a life', async ({
  arcade,
}) => {
  const page = await arcade.start();
  await arcade.press('Dragon Boom', 'Against the clock', 'Practice');
  await expect(page.getByRole('dialog')).toContainText(/^Before your first dart(?!.*life).*Practice costs nothing/);
  await arcade.press('Close', 'Daily board');
  await expect(page.getByRole('dialog')).toContainText(/^Before your first dart(?!.*life).*daily board is free/);
});

test('the pause key resumes too, and after Settings, Enter fires', async ({ arcade }) => {
  const page = await openBoom(arcade);
  await startRound(arcade, 'Easy');
  await page.keyboard.press('p');
  await page.getByRole('dialog', { name: 'Paused' }).waitFor();
  await rest(page);
  await page.keyboard.press('p');
  await BoomPlayer.atTheBoard(page);

  await arcade.press('Pause or leave', /^Leave$/, 'Choose a level', 'Practice', 'Settings', 'Done');
  await page.keyboard.press('Enter');
  await expect(page.locator('.facts')).toContainText('Shots1');
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('a hint says that it is on its way', async ({ arcade }) => {
  const page = await openBoom(arcade);
  await page.evaluate(() => {
    Worker.prototype.postMessage = () => {};
  });
  await arcade.press('Practice', 'Hint');
  await expect(page.getByRole('status')).toContainText('thinking');
});

test('on AZERTY a key goes by its own letter, and Undo stays in reach when Fire takes Z', async ({ arcade }) => {
  const page = await openBoom(arcade);
  await page.evaluate(() => {
    navigator.keyboard.getLayoutMap = async () => new Map([['KeyW', 'z']]);
    window.dispatchEvent(new Event('focus'));
  });
  const devTools = await arcade.app.context.newCDPSession(page);
  const pressZ = async (modifiers = 0) => {
    for (const type of ['keyDown', 'keyUp'])
      await devTools.send('Input.dispatchKeyEvent', { type, modifiers, key: 'z', code: 'KeyW' });
  };
  await arcade.press('Settings', 'Fire key');
  await pressZ();
  await expect(arcade.button('Fire key: Z')).toBeVisible();
  await expect(page.getByRole('status')).toHaveText('On boards with no clock, Undo is now Ctrl+Z.');

  await arcade.press('Done');
  await startRound(arcade, 'Practice');
  await pressZ();
  await expect(page.locator('.facts')).toContainText('Shots1');
  await expect(arcade.button('Undo Ctrl+Z')).toBeEnabled();
  await pressZ(2);
  await expect(page.locator('.facts')).toContainText('Shots0');
});

test('setting the clock back during another game does not lengthen a lockout', async ({ arcade }) => {
  arcade.write(
    'lives_state.txt',
    `version: 1\nlives: 0\nlocked until: ${new Date(Date.now() + 5 * 60_000).toISOString()}\n`,
  );
  const page = await arcade.start();
  await arcade.press('Magical Arena');
  await page.evaluate(() => {
    const { now } = Date;
    Date.now = () => now() - 30 * 60_000;
  });
  await page.waitForTimeout(2200);
  await arcade.press('Back to the hall');
  await expect(arcade.button(/Lives return in 04:[45]\d/)).toBeVisible();
});

test('arrows choose within a row of choices', async ({ arcade }) => {
  const page = await arcade.start();
  await arcade.press('Hero’s Quest', 'A match');
  await page.getByRole('radio', { name: 'Balanced' }).focus();
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('radio', { name: 'Classic' })).toBeChecked();
});

test('the odds of a long duel are not worked out while nobody can see them', async ({ arcade }) => {
  const page = await arcade.start();
  await arcade.press('Magical Arena', /^Duel/);
  for (const [stat, value] of Object.entries({ Health: '9999', Strength: '5', Attack: '1' })) {
    for (const field of await page.getByRole('textbox', { name: stat }).all()) await field.fill(value);
  }
  await arcade.press(/^Fight/, 'Skip to the end');
  await expect.poll(() => page.workers().length).toBeGreaterThan(0);
  // A page with a debugger attached is never told that it has been minimised.
  const setHidden = (value) =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  const graph = page.getByRole('img', { name: 'The odds at' });
  await setHidden(true);
  await expect.poll(() => page.workers().length).toBe(0);
  const plotted = await graph.getAttribute('aria-label');
  await rest(page);
  expect([page.workers(), await graph.getAttribute('aria-label')]).toEqual([[], plotted]);
  await setHidden(false);
  await expect(graph).not.toHaveAttribute('aria-label', plotted);
});
