import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { range } from '../../renderer/core/lists';
import { gridWorld } from '../../scripts/bench/grid-world';
import { expect, test } from './support/arcade';
import { LODGE, openMap, plantWorld, say } from './support/thief';

test.use({ fullScale: true });

const GRID = Object.fromEntries(Object.values(gridWorld(2000).files).map(({ name, text }) => [name, text]));
const heading = (page) => page.getByRole('heading', { level: 1 });

test('a large workshop draws what is in view, reaches any room, follows edits and remembers its room', async ({
  arcade,
}) => {
  const folder = plantWorld(arcade, GRID);
  const page = await arcade.start();
  await arcade.press('Master Jewel Thief', 'Workshop for Lodge');
  await expect(page.getByRole('status')).toContainText('2,000 rooms, 500 things');
  await page.locator('[data-room=R21]').click();
  await expect(page.locator('[data-here]')).toContainText('Room 21');
  expect(await page.locator('[data-room]').count()).toBeLessThan(150);

  await expect(page.locator('[data-room=R401]')).toHaveCount(0);
  await page.getByRole('application').focus();
  for (const _ of range(19)) await page.keyboard.press('ArrowDown');
  await expect(page.locator('[data-room=R401]')).toBeInViewport();

  await arcade.press('Whole floor');
  await expect(page.locator('[data-room]')).toHaveCount(1);
  // Until the zoom has ended, another room is in the middle.
  await page
    .locator('.camera')
    .evaluate((camera) => Promise.all(camera.getAnimations().map(({ finished }) => finished)));
  await page.getByRole('application').click();
  await expect(page.locator('[data-here]')).toContainText(/Room (9|10)\d\d/);
  await expect(page.locator('[data-here]')).toBeInViewport();
  const name = await page.locator('[data-here] .name').textContent();

  appendFileSync(path.join(folder, 'item.txt'), '\nX1%Novelty%New.%useable%0%1%R1');
  await expect(page.getByRole('status')).toContainText('501 things');
  await arcade.press(`Play from ${name}`);
  await expect(heading(page)).toHaveText(name);
  await arcade.press('Back to the workshop');
  await expect(arcade.button(`Play from ${name}`)).toBeVisible();
  await expect(page.locator('[data-here]')).toBeInViewport();
});

test('a large world whose reader fails says so, and can be read again', async ({ arcade }) => {
  plantWorld(arcade, GRID);
  const page = await arcade.start();
  await page.evaluate(() => {
    window.Worker = class extends Worker {
      constructor(address, options) {
        super(window.mended ? address : '/missing.js', options);
      }
    };
  });
  await arcade.press('Master Jewel Thief', 'Workshop for Lodge');
  await expect(page.getByRole('alert')).toContainText('The world could not be opened.');
  await page.evaluate('window.mended = true');
  await arcade.press('Check again');
  await expect(page.getByRole('status')).toContainText('2,000 rooms');
});

test('a large map follows the thief, catches up when reopened, and saves rooms that are out of view', async ({
  arcade,
}) => {
  arcade.needsMainProcess = true;
  plantWorld(arcade, GRID);
  const page = await arcade.start();
  await arcade.press('Master Jewel Thief', /^Lodge/);
  const first = await openMap(arcade);
  await say(page, 's');
  await expect(first.locator('[data-here]')).toContainText('Room 20');
  await first.close();
  await say(page, ...range(19).map(() => 's'));
  const map = await openMap(arcade);
  await expect(map.locator('[data-here]')).toContainText('Room 400');
  await expect(map.locator('[data-room=R380]')).toBeInViewport();
  await expect(map.locator('[data-room=R0]')).toHaveCount(0);

  const filePath = path.join(arcade.scratch, 'map.png');
  await arcade.app.electron.evaluate(
    ({ dialog }, chosen) => Object.assign(dialog, { showSaveDialog: async () => chosen }) && null,
    { filePath },
  );
  await map.getByRole('button', { name: 'Save as PNG' }).click();
  await expect.poll(() => existsSync(filePath), { timeout: 30_000 }).toBe(true);
  // The sheet is 3,700 units wide, with a margin of 50. This is the floor of the first room, near its corner.
  const colour = await arcade.app.electron.evaluate(
    ({ nativeImage }, png) => {
      const image = nativeImage.createFromBuffer(Buffer.from(png, 'base64'));
      const at = Math.round((image.getSize().width * 70) / 3700);
      const [blue, green, red] = image.crop({ x: at, y: at, width: 1, height: 1 }).toBitmap();
      return [red, green, blue];
    },
    readFileSync(filePath, 'base64'),
  );
  expect(colour).toEqual([0x17, 0x47, 0x7f]);
});

test('every thing in a crowded room, and in a full pack, can be reached by mouse', async ({ arcade }) => {
  const things = range(3000).map((thing) => `I${thing}%Trinket ${thing}%Shiny.%useable%0%1%${thing < 70 ? -1 : 'R1'}`);
  const kit = range(70).map((thing) => `I${thing}`);
  plantWorld(arcade, { ...LODGE, 'item.txt': things.join('\n'), 'heist.txt': `pack%80\nkit%${kit}` });
  const page = await arcade.start();
  await arcade.press('Master Jewel Thief', /^Lodge/);
  await expect(page.getByText('1–60 of 2,930')).toBeVisible();
  await expect(page.locator('.thief-at-hand button')).toHaveCount(60);
  await arcade.press('Later things to do');
  await expect(arcade.button(/^Take Trinket 130$/)).toBeVisible();
  await arcade.press('Earlier things to do', 'Earlier things to do', 'Take Trinket 2999');
  await arcade.press('Later things in the pack', 'Drop Trinket 2999');
  await expect(arcade.button('Take Trinket 2999')).toBeVisible();
});

test('a problem that comes with commands can be watched', async ({ arcade }) => {
  plantWorld(arcade);
  const page = await arcade.start();
  const problem = { file: 'Room.txt', line: 2, severity: 'warning', message: 'Stuck.', commands: ['take club', 'n'] };
  await page.evaluate((added) => {
    window.Worker = class extends Worker {
      constructor(address, options) {
        super(address, options);
        this.addEventListener('message', ({ data }) => data.value.problems.push(added));
      }
    };
  }, problem);
  await arcade.press('Master Jewel Thief', 'Workshop for Lodge', 'Watch it happen');
  await expect(heading(page)).toHaveText('Kennel');
  await expect(page.getByRole('region', { name: 'Pack' })).toContainText('Club');
});
