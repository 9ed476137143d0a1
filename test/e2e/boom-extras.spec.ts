import { BoomPlayer } from '../../scripts/drive/boom-player';
import { rest } from '../../scripts/drive/hand';
import { expect, test } from './support/arcade';
import { deadEnd, openBoom, startRound } from './support/boom';
import { BUTTONS, connectAPad } from './support/gamepad';

const CODE = 'H-JNCJN4-ZS5B80-TANGGB-H8CZFN-EZXP';

test('a pasted code opens in practice, with hints, undo and the solution, and sets no record', async ({ arcade }) => {
  const page = await openBoom(arcade);
  await arcade.press('Enter a code');
  await page.getByLabel('Board code').fill(CODE.replace('B80', 'B81'));
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('not a board’s code');
  await page.getByLabel('Board code').fill(CODE.toLowerCase().replaceAll('-', ' '));

  const player = await startRound(arcade, 'Open in practice');
  const comment = page.getByRole('status');
  const shots = deadEnd(player.board);
  await player.fire(shots);
  await expect(comment).toContainText('No dart can burst anything');
  await page.keyboard.press('h');
  await expect(comment).toContainText(/Undo \d+ shot/);
  const undos = Number(/\d+/.exec(await comment.textContent()));
  for (let undone = 0; undone < undos; undone++) await page.keyboard.press('z');
  await page.keyboard.press('h');
  await expect(comment).toContainText('Fire the dart in the green ring');
  await arcade.press('Redo');
  await expect(page.locator('.facts')).toContainText(`Shots${shots.length - undos + 1}`);

  await arcade.press('Copy code');
  await expect(page.getByRole('alert')).toHaveText(`Copied ${CODE}`);
  await arcade.press('Show the solution', 'Keep my shots');
  await expect(page.locator('.facts')).toContainText(`Shots${shots.length - undos + 1}`);
  await arcade.press('Show the solution', 'Show me');
  await expect(comment).toContainText(`Cleared in ${player.solution.length} shots`, { timeout: 30_000 });
  expect(JSON.parse(arcade.read('dragon-boom.json')).data.records.standard).toEqual({});
  const next = await startRound(arcade, 'Next board');
  expect(next.board.size).toBe(player.board.size);
});

test('the daily board changes at midnight, and the streak grows', async ({ arcade }) => {
  const page = await openBoom(arcade);
  const winAt = async (time) => {
    await page.evaluate((moment) => Object.assign(Date, { now: () => new Date(moment).getTime() }).now(), time);
    await expect(arcade.button('Daily board cleared')).toHaveCount(0);
    // The menu reads the date once a second.
    await page.waitForTimeout(1100);
    const player = await startRound(arcade, 'Daily board');
    await player.fire(player.solution);
    await arcade.button(/^Continue$/).waitFor();
    // Taking the last shot back and making it again is no second try.
    for (const key of 'zy') await page.keyboard.press(key);
    await arcade.press(/^Continue$/);
    return player.board;
  };
  const before = await winAt('2027-03-04T23:59:58');
  await expect(arcade.button('Daily board cleared · 1 day')).toBeVisible();
  const after = await winAt('2027-03-05T00:00:02');
  await expect(arcade.button('Daily board cleared · 2 days')).toBeVisible();
  expect(after).not.toEqual(before);
  const tries = () => arcade.read('days/daily-board/2027-03.json').match(/"tries":\d+/g);
  await expect.poll(tries).toEqual(['"tries":1', '"tries":1']);
});

test('a rebound key and the relaxed clock are remembered', async ({ arcade }) => {
  await openBoom(arcade);
  await arcade.press('Settings', 'Aim right key');
  await arcade.page.keyboard.press('d');
  await arcade.page.getByRole('switch', { name: 'Relaxed clock' }).check();

  const page = await arcade.restart();
  await arcade.press('Dragon Boom', 'Against the clock');
  await startRound(arcade, /Hard 6 × 6 in 45 seconds/);
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('d');
  await expect(page.getByRole('application')).toHaveAccessibleName('Board, aiming from the top of column 2');
});

test('a gamepad works the menus and the board', async ({ arcade }) => {
  const page = await openBoom(arcade);
  await expect(arcade.button('Easy')).toBeFocused();
  const tap = await connectAPad(page);
  const { confirm, start, right } = BUTTONS;

  await tap(right);
  await tap(confirm);
  expect((await BoomPlayer.atTheBoard(page)).board.size).toBe(5);
  await tap(right);
  await expect(page.getByRole('application')).toHaveAccessibleName('Board, aiming from the top of column 2');
  await tap(start, start);
  await expect(arcade.button('Resume')).toBeFocused();
  await page.evaluate(() => {
    document.hasFocus = () => false;
  });
  await tap(confirm);
  await expect(arcade.button('Resume'), 'a window without the focus ignores the gamepad').toBeVisible();
  await page.evaluate(() => delete document.hasFocus);
  await tap(confirm);
  await BoomPlayer.atTheBoard(page);
  await rest(page);
  await tap(confirm);
  await expect(page.locator('.boom-round')).toContainText(/Shots1|Wrong colour/);
});
