import { click } from '../../scripts/drive/hand';
import { expect, test } from './support/arcade';
import { BUTTONS, connectAPad } from './support/gamepad';
import { plantWorld, say } from './support/thief';

const { confirm: A, back: B, start, up, down, left, right } = BUTTONS;
/** Long enough that the next press is no part of a double one. */
const pause = (page) => page.waitForTimeout(500);

test('a gamepad reads on and back, inspects scenery, takes an exit, answers a riddle and closes a map', async ({
  arcade,
}) => {
  const page = await arcade.start();
  await arcade.press('Master Jewel Thief', 'Begin the heist');
  const press = await connectAPad(page);
  const button = (name) => page.getByRole('button', { name, exact: true });
  const log = page.getByRole('log');

  await press(B, up);
  await expect(button('Brick')).toBeFocused();
  await press(up);
  await expect(button('More of the story')).toBeFocused();
  await pause(page);
  await press(A);
  expect(await log.evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(0);
  await button('Earlier in the story').focus();
  await pause(page);
  await press(A);
  await expect(log.locator('p').first()).toBeInViewport({ ratio: 0.95 });
  await expect(button('More of the story')).toBeFocused();

  await say(page, 'inspect brick', 'use gate key', 'east');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Gate Lodge');
  await press(B);
  await pause(page);
  await press(B);
  await expect(button('Explore this room')).toBeFocused();
  await press(up, A);
  await expect(button('Answer…')).toBeFocused();
  await pause(page);
  await press(down, A);
  await expect(log).toContainText('Light is my living');
  await press(up, A);
  await expect(button('Back')).toBeFocused();
  await press(right, right, right, A, left, left, A);
  await expect(page.getByRole('region', { name: 'Puzzle' })).toContainText('3 attempts left');

  await button('Map').focus();
  // The second map must be sent the rooms that the first one had.
  for (const _ of ['first', 'second']) {
    const opening = arcade.app.context.waitForEvent('page');
    await pause(page);
    await press(A);
    const map = await opening;
    await expect(map.locator('[data-room]')).toHaveCount(3);
    await expect(button('Map')).toHaveAttribute('aria-pressed', 'true');
    await pause(page);
    await Promise.all([map.waitForEvent('close'), press(A)]);
    await expect(button('Map')).toHaveAttribute('aria-pressed', 'false');
  }
  await press(start);
  await expect(button('New world')).toBeVisible();
});

test('a gamepad builds rooms in the workshop, walks a round and chooses from a list', async ({ arcade }) => {
  const page = await arcade.start();
  await arcade.press('Master Jewel Thief', 'New world', 'Start drawing');
  await expect(page.getByRole('application')).toBeFocused();
  const press = await connectAPad(page);
  const form = page.getByRole('region', { name: 'Form' });

  await pause(page);
  await press(up, A, right, A);
  await expect(page.locator('[data-room]')).toHaveCount(3);
  await press(B, down, down, down, A, left, down, B);
  await expect(form).toContainText('Room 2 › Room › Street');

  await arcade.press(/^Key/);
  await form.getByRole('combobox').first().focus();
  await pause(page);
  await press(A, down, A);
  await expect(page.locator('[data-room=R2] .is-key')).toBeVisible();
});

test('a gamepad scrolls a world’s text, and chooses where its saves move to', async ({ arcade }) => {
  plantWorld(arcade);
  const page = await arcade.start();
  await arcade.press('Master Jewel Thief', 'New world', 'Start drawing', 'Back to the worlds', 'New world');
  const press = await connectAPad(page);
  await press(down, down, right, down);
  await pause(page);
  await press(A);
  await click(page.getByRole('radio', { name: 'Text' }));
  await page.locator('.cm-content').waitFor();
  await press(down, down, down);
  await expect(page.locator('.cm-scroller')).not.toHaveJSProperty('scrollTop', 0);

  await arcade.press('Back to the worlds', /^Lodge/);
  await say(page, 'n', 'quit');
  await arcade.press('Move saves from Lodge');
  await expect(page.getByRole('radio').first()).toBeFocused();
  await press(right);
  await expect(page.getByRole('radio').last()).toBeChecked();
  await expect(arcade.button('Move them')).toBeEnabled();
});

test('the daily job has its style, though the thief’s menus have never been loaded, and B stays in it', async ({
  arcade,
}) => {
  const page = await arcade.start();
  await arcade.press('Daily challenges', 'Play: Daily job');
  await arcade.button('To work').waitFor({ timeout: 60_000 });
  await arcade.press('To work');
  await expect(page.locator('.thief-pack')).toHaveCSS('display', 'flex');
  const press = await connectAPad(page);
  await press(B);
  await expect(arcade.button('Wait')).toBeFocused();
  await pause(page);
  await press(B);
  await expect(page.getByRole('application')).toBeFocused();
});
