import { expect, test } from './support/arcade';

test('a match is played to its end across a restart, and can be stepped through', async ({ arcade }) => {
  let page = await arcade.start();
  await arcade.press('Hero’s Quest', 'A match');
  await page.getByLabel('Name').fill('<i>雪</i>');
  await page.getByRole('radiogroup', { name: 'Who plays the Barbarian' }).getByRole('radio', { name: 'Hard' }).check();
  await page.getByLabel('Seed').fill('7');
  await arcade.press('Begin the match');
  await page.getByRole('radio', { name: 'Slow' }).check();
  await expect(arcade.button('Pick up arrows The quiver is full.')).toBeDisabled();
  await arcade.press('Shoot Barbarian 1 energy · 85% to hit', 'Skip');
  await expect(page.getByRole('heading', { name: 'Round 2' })).toBeVisible();
  await expect(page.locator('.quest-actions :focus')).toBeVisible();
  await page.getByRole('radio', { name: 'Fast' }).check();
  const story = await page.getByRole('log').textContent();
  expect(story).toContain('<i>雪</i>');

  page = await arcade.restart();
  await arcade.press('Hero’s Quest Continue: move 4');
  await expect(page.getByRole('log')).toHaveText(story);
  const [myMove, summary] = [page.locator('.quest-actions :focus'), page.getByRole('dialog', { name: /wins!/ })];
  while (!(await summary.isVisible())) {
    await myMove.or(summary).waitFor({ timeout: 45_000 });
    if (await myMove.isVisible()) await page.keyboard.press('Enter', { delay: 100 });
  }
  await expect(summary).toContainText('The seed was 7.');

  await arcade.press('Step through', 'Next move', 'Next move', 'Next move');
  await expect(page.getByRole('log')).toHaveText(story);
  await arcade.press('Leave the match', 'Last match');
  await expect(summary).toContainText('The seed was 7.');
  await arcade.press('Change seats', 'Back to the crossroads', 'Back to the hall');
  await expect(await arcade.recordsOf('Hero’s Quest')).toContainText(/Ranger\w+[01] of 1/);
});

test('a hero who is struck twice running flinches twice', async ({ arcade }) => {
  const page = await arcade.start();
  await arcade.press('Hero’s Quest', 'A match');
  await arcade.button('Begin the match').waitFor();
  for (const person of await page.getByRole('radio', { name: 'Person' }).all()) await person.check();
  await page.getByLabel('Seed').fill('1');
  await page.evaluate(() => {
    window.flinches = 0;
    document.addEventListener('animationstart', ({ animationName }) => animationName === 'recoil' && window.flinches++);
  });
  await arcade.press('Begin the match', 'Shoot Barbarian');
  await expect.poll(() => page.evaluate('window.flinches')).toBe(1);
  await arcade.press('Burn Barbarian');
  await expect.poll(() => page.evaluate('window.flinches')).toBe(2);
});
