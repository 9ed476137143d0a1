import { BoomPlayer } from '../../scripts/drive/boom-player';
import { expect, test } from './support/arcade';
import { openBoom, startRound } from './support/boom';
import { LODGE, plantWorld, say } from './support/thief';

test('a timed round that is closed comes back paused and hidden, and still costs a life to leave', async ({
  arcade,
}) => {
  await openBoom(arcade);
  const player = await startRound(arcade, 'Easy');
  await player.fire(player.solution.slice(0, 1));
  await expect(arcade.page.getByRole('timer')).toHaveText('00:58');
  const facts = await arcade.page.locator('.facts').textContent();

  const page = await arcade.restart();
  await arcade.press('Dragon Boom Continue: a paused round');
  await expect(arcade.button('Leave and lose a life')).toBeVisible();
  await expect(page.locator('canvas')).toHaveCount(0);
  await expect(page.locator('.boom-clock')).toHaveText(/^00:5[678]$/);
  await expect(page.locator('.facts')).toHaveText(facts);
  await (await startRound(arcade, 'Resume')).fire(player.solution.slice(1));
  await expect(page.getByRole('img', { name: '3 stars of 3' })).toBeVisible();
});

test('a win that is closed before par is known gets its stars at the next launch', async ({ arcade }) => {
  const page = await openBoom(arcade);
  await page.evaluate(() => {
    Worker.prototype.postMessage = () => {};
  });
  const player = await startRound(arcade, 'Easy');
  await player.fire(player.solution);
  await expect(page.getByRole('img', { name: '0 stars of 3' })).toBeVisible();
  await arcade.restart();
  await arcade.recordsOf('Dragon Boom');
  await expect(arcade.page.getByRole('img', { name: '3 stars of 3' })).toBeVisible();
});

test('a practice board outlasts Escape and a restart, and is replaced only after a question', async ({ arcade }) => {
  await openBoom(arcade);
  const player = await startRound(arcade, 'Practice');
  await player.fire(player.solution.slice(0, 2));
  await arcade.page.keyboard.press('Escape');
  const page = await arcade.restart();
  await arcade.press('Dragon Boom', 'Against the clock', 'Continue practice', 'Hard', 'Keep it');
  expect((await BoomPlayer.atTheBoard(page)).board).toEqual(player.board);
  await expect(page.locator('.facts')).toContainText('Shots2');
  await arcade.press('Hard', 'Start the new board');
  await expect(page.locator('.facts')).toContainText('Shots0');
});

test('the saves dialog suggests a free name, asks before replacing, and deletes', async ({ arcade }) => {
  plantWorld(arcade);
  const page = await arcade.start();
  await arcade.press('Master Jewel Thief', /^Lodge/, 'Take Club', 'Saves', /^Save$/, 'Drop Club', 'Saves');
  await expect(page.getByLabel('Save this game as')).toHaveValue('Gate 2');
  await page.getByLabel('Save this game as').fill('gate');
  await arcade.press(/^Save$/, 'Replace it', 'Saves');
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([
    /^Gate Gate · 2 moves/,
    /^gate \(replaced\) Gate · 1 move ·/,
  ]);
  await arcade.press(/^Delete Gate$/, 'Delete it');
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(1);
  await arcade.press(/^gate \(replaced\)/);
  await expect(arcade.button('Drop Club')).toBeVisible();
});

test('a heist comes back with what was read and typed, and a dead one is not called “Continue”', async ({ arcade }) => {
  plantWorld(arcade, {
    ...LODGE,
    'heist.txt': 'intro%It is raining.',
    'Character.txt': LODGE['Character.txt'].replace('%10%20%', '%100%20%'),
  });
  await arcade.start();
  await arcade.press('Master Jewel Thief', /^Lodge/);
  await say(arcade.page, 'take club', 'n', 'attack hound');
  await arcade.page.getByRole('region', { name: 'Defeat' }).waitFor();
  const story = await arcade.page.getByRole('log').textContent();

  const page = await arcade.restart();
  await arcade.press('Master Jewel Thief Caught: Kennel');
  await expect(page.getByRole('log')).toContainText(story);
  await page.keyboard.press('ArrowUp');
  await expect(page.getByLabel('Command')).toHaveValue('attack hound');
  await arcade.press('Back to the worlds');
  await expect(arcade.button('Lodge Caught: Kennel')).toBeVisible();
});

test('the Arena keeps a build, asks before giving up a fight, and shows the last one again', async ({ arcade }) => {
  await arcade.start();
  await arcade.press(
    'Magical Arena',
    'The Gauntlet',
    'More health',
    'Back to the arena',
    /^Duel/,
    /^Fight/,
    'Roll',
    'Leave the fight',
  );
  const page = await arcade.restart();
  await arcade.press('Magical Arena', 'Leave the fight', 'The Gauntlet');
  await expect(page.getByRole('status')).toHaveText('8 of 9 points left');
  await page.getByRole('slider', { name: 'Points on attack' }).press('End');
  await arcade.press('Commit and fight', 'Keep it', 'Back to the arena', 'Continue the fight');
  await expect(page.getByRole('status')).toHaveText('Turn 1');

  await arcade.press('Skip to the end');
  const log = await page.getByRole('log').textContent();
  await arcade.press('Leave the fight', 'See the last fight');
  await expect(page.getByRole('log')).toHaveText(log);
  await arcade.press('Leave the fight', 'Back to the hall');
  await expect(await arcade.recordsOf('Magical Arena')).toContainText('Duels fought1');
});
