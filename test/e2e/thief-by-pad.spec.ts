import { expect, test } from './support/arcade';
import { BUTTONS, connectAPad } from './support/gamepad';
import { say } from './support/thief';

const { confirm: A, back: B, start, up, down, left, right } = BUTTONS;
/** Long enough that the next press is no part of a double one. */
const pause = (page) => page.waitForTimeout(500);

test('a gamepad reads on, inspects scenery, takes an exit and answers a riddle', async ({ arcade }) => {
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
