import { expect, test } from './support/arcade';

async function enter(page, fighter, numbers) {
  for (const [place, stat] of ['Health', 'Strength', 'Attack'].entries()) {
    await page
      .getByRole('region', { name: fighter })
      .getByRole('textbox', { name: stat })
      .fill(numbers.split('/')[place]);
  }
}

async function openDuel(arcade) {
  const page = await arcade.start();
  await arcade.press('Magical Arena', /^Duel/);
  return page;
}

test('a duel shows its odds and its sums, and resumes after a restart', async ({ arcade }) => {
  let page = await openDuel(arcade);
  await expect(page.getByRole('status')).toContainText('53.2% to win 46.8%');
  await page.getByLabel('Seed').fill('3');
  await arcade.press(/^Fight/, 'Roll', 'Roll');
  await expect(page.getByRole('img', { name: 'Die showing' })).toHaveCount(2);
  const log = await page.getByRole('log').textContent();
  expect(log).toMatch(/^1\. Player A: \d × 10 − \d × 10 = .*2\. Player B: \d × 5 − \d × 5 = /);

  page = await arcade.restart();
  await arcade.press('Magical Arena Continue: turn 3');
  await expect(page.getByRole('log')).toHaveText(log);
  await page.getByRole('radio', { name: 'Fast' }).check();
  await arcade.press('Run');
  await expect(page.getByRole('status')).toHaveText(/^Player [AB] wins the match!$/);
});

test('a bad entry is refused and kept, a stalemate is a draw, and a tie is tossed for', async ({ arcade }) => {
  const page = await openDuel(arcade);
  await enter(page, 'Player A', '1.5/6/1');
  await arcade.press(/^Fight/);
  await expect(page.getByRole('alert')).toHaveText('Use a whole number, 1 to 9,999.');
  await expect(page.locator(':focus')).toHaveValue('1.5');

  await enter(page, 'Player A', '9/6/1');
  await enter(page, 'Player B', '8/6/1');
  await arcade.press(/^Fight/);
  await expect(page.getByRole('main')).toContainText(/A draw.*Neither side can ever do damage/);

  await arcade.press('Change the fighters');
  await enter(page, 'Player A', '3000/5/1');
  await enter(page, 'Player B', '3000/5/1');
  await arcade.press(/^Fight/);
  await expect(page.getByRole('main')).toContainText('wins the coin toss');
  await arcade.press('Skip to the end');
  await expect(page.getByRole('log')).toContainText(/\d{3},\d{3}\. Player/);
  await expect(page.getByRole('img', { name: /The odds at \d\d+ points/ })).toBeVisible();
});

test('the Gauntlet shows the odds once a build is committed, and keeps progress', async ({ arcade }) => {
  const page = await arcade.start();
  await arcade.press('Magical Arena', 'The Gauntlet', 'More health', 'More strength', 'More strength');
  await page.getByRole('slider', { name: 'Points on attack' }).press('End');
  await expect(page.getByRole('main')).not.toContainText('%');
  await arcade.press('Commit and fight');
  await expect(page.getByRole('main')).toContainText(/Your build wins 87\.0%Best build wins 87\.0%(?!Best)/);

  await arcade.press('Skip to the end');
  while (await arcade.button('Fight again').isVisible()) await arcade.press('Fight again', 'Skip to the end');
  await expect(page.getByRole('main')).toContainText('Best: 30 health, 3 strength, 7 attack');
  await arcade.press('Next champion');
  await expect(arcade.button('1: Sir Straw, beaten, 3 stars')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'The Moss Troll' })).toBeVisible();
  await arcade.restart();
  await arcade.press('Magical Arena');
  await expect(arcade.button('beat champion 2 of 10')).toBeVisible();
});
