import { BoomPlayer } from '../../scripts/drive/boom-player';
import { rest } from '../../scripts/drive/hand';
import { expect, test } from './support/arcade';
import { deadEnd, openBoom, startRound, wrongShot } from './support/boom';

test('a new player learns the rule and wins a board, by keyboard alone', async ({ arcade }) => {
  const page = await arcade.start();
  await arcade.press('Dragon Boom', 'Against the clock');
  for (const name of ['Start', 'Choose a level', 'Easy', 'Start the clock']) {
    await expect(arcade.button(name)).toBeFocused();
    await rest(page);
    await page.keyboard.press('Enter');
  }
  const player = await BoomPlayer.atTheBoard(page);
  await player.fire(player.solution);
  await expect(page.getByRole('heading', { name: 'Board cleared!' })).toBeVisible();
  await expect(page.getByRole('img', { name: '3 stars of 3' })).toBeVisible();
  await arcade.press('Change level');
  await expect(page.getByRole('img', { name: '3 lives left' })).toBeVisible();
});

test('three kinds of loss lead to a lockout that outlasts a restart', async ({ arcade }) => {
  const page = await openBoom(arcade);
  let player = await startRound(arcade, 'Medium');
  await player.fire([wrongShot(player.board)]);
  await expect(page.getByRole('heading', { name: 'Wrong colour' })).toBeVisible();
  expect(arcade.read('lives_state.txt')).toContain('lives: 2');

  player = await startRound(arcade, 'Next board');
  await player.fire(deadEnd(player.board));
  await expect(page.getByRole('heading', { name: 'Out of darts' })).toBeVisible();

  await arcade.press('Change level', 'Choose a level', 'Hard');
  await expect(page.getByRole('heading', { name: 'Time is up' })).toBeVisible({ timeout: 25_000 });
  await arcade.press('Continue');
  await expect(page.getByRole('timer')).toHaveText(/^59:\d\d$/);

  await arcade.restart();
  await arcade.press(/Lives return in 59:/);
  await expect(arcade.page.getByRole('heading', { name: 'Out of lives' })).toBeVisible();
  await startRound(arcade, 'Practice');
});

test('a pause hides the board and stops the clock, and leaving costs a life only after a shot', async ({ arcade }) => {
  const page = await openBoom(arcade);
  await startRound(arcade, 'Easy');
  await page.keyboard.press('Escape');
  await expect(page.locator('canvas')).toHaveCount(0);
  const stoppedAt = await page.locator('.boom-clock').textContent();
  await page.waitForTimeout(2100);
  await expect(page.locator('.boom-clock')).toHaveText(stoppedAt);
  await arcade.press(/^Leave$/, 'Choose a level');

  const player = await startRound(arcade, 'Easy');
  await player.fire(player.solution.slice(0, 1));
  await arcade.press('Pause or leave', 'Leave and lose a life');
  await expect(page.getByRole('img', { name: '2 lives left' })).toBeVisible();
});

test('minimising the window pauses', async ({ arcade }) => {
  arcade.needsMainProcess = true;
  const page = await openBoom(arcade);
  await startRound(arcade, 'Easy');
  await arcade.withWindow((window) => window.minimize());
  await expect(page.getByRole('dialog', { name: 'Paused' })).toBeVisible();
});

test('a held arrow keeps circling, and the mouse aims and fires', async ({ arcade }) => {
  const page = await openBoom(arcade);
  await startRound(arcade, 'Practice');
  const board = page.getByRole('application');
  await page.keyboard.down('ArrowRight');
  await page.waitForFunction(() => document.querySelector('.boom-board').ariaLabel.includes('left'));
  await page.keyboard.up('ArrowRight');

  const { width } = await board.boundingBox();
  await board.click({ position: { x: width * 0.92, y: width * 0.58 } });
  await expect(board).toHaveAccessibleName('Board, aiming from the right of row 3');
  await expect(page.locator('.facts')).toContainText('Shots1');
});

test('the canvas is sharp at 150%, is never doubled, and leaves the keyboard free', async ({ arcade }) => {
  const page = await openBoom(arcade, '--force-device-scale-factor=1.5');
  for (let visit = 0; visit < 3; visit++) {
    await startRound(arcade, 'Practice');
    await expect(page.locator('canvas')).toHaveCount(1);
    expect(await page.locator('canvas').evaluate((canvas) => canvas.width / canvas.clientWidth)).toBeCloseTo(1.5, 1);
    await arcade.press('Leave practice');
    await expect(page.locator('canvas')).toHaveCount(0);
  }
  await arcade.press('Enter a code');
  await page.keyboard.type('sword hall p');
  await expect(page.getByLabel('Board code')).toHaveValue('sword hall p');
});

test('a damaged lives file is reported, and the game plays on', async ({ arcade }) => {
  arcade.write('lives_state.txt', 'lives: plenty');
  const page = await openBoom(arcade);
  await expect(page.getByRole('alert')).toContainText('lives_state.txt was damaged');
  await expect(page.getByRole('img', { name: '3 lives left' })).toBeVisible();
});
