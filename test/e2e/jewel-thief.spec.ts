import { copyFileSync, existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { projectRoot } from '../../scripts/setup/tools';
import { expect, test } from './support/arcade';
import { openMap, plantWorld, say } from './support/thief';

test.use({ fullScale: true });

const room = (page) => page.getByRole('heading', { level: 1 });

test('a thief fights, flees, fails and solves, saves, restarts and loads, with the map following', async ({
  arcade,
}) => {
  plantWorld(arcade);
  let page = await arcade.start();
  await arcade.press('Master Jewel Thief', /^Lodge/, 'Take Club', 'Use Club', /^north/);
  await expect(page.getByRole('log')).toContainText('Straw <b>everywhere</b>.');
  await say(page, 'attack hound', 'flee south', 'n', 'attack hound');
  await expect(page.getByRole('log')).toContainText('The hound flees.');
  await expect(page.getByRole('complementary')).toContainText('90 / 100');

  const map = await openMap(arcade);
  await expect(map).toHaveTitle('Map: Floor 1');
  await say(page, 'n', '41');
  await expect(page.getByRole('region', { name: 'Puzzle' })).toContainText('1 attempt left');
  await say(page, '43', 's', 'n', '42', 'n', 'save Étage 2');
  await expect(map).toHaveTitle('Map: Floor 2');
  await expect(map.locator('[data-here]')).toContainText('Landing');
  await expect(page.getByRole('log')).toContainText('Checkpoint: your health is restored, and the game is saved.');
  await expect(page.getByRole('log')).toContainText('Saved as “Étage 2”.');

  await map.getByRole('radio', { name: 'Floor 1' }).check();
  await map.locator('[data-room=R1]').click();
  await expect(room(page)).toHaveText('Gate');

  page = await arcade.restart();
  await arcade.press('Master Jewel Thief Continue: Gate');
  await expect(room(page)).toHaveText('Gate');
  await say(page, 'undo');
  await expect(room(page)).toHaveText('Landing');
  await say(page, 'restart', 'load');
  await arcade.press(/^Étage 2 Landing · \d+ moves · \d/);
  await expect(room(page)).toHaveText('Landing');
});

test('map windows leave the keyboard alone, are reused, show the author’s image, save and close', async ({
  arcade,
}) => {
  arcade.needsMainProcess = true;
  copyFileSync(path.join(projectRoot, 'assets', 'icon', 'icon.png'), path.join(plantWorld(arcade), 'f2.PNG'));
  const page = await arcade.start();
  await arcade.press('Master Jewel Thief', /^Lodge/);
  const [following, pinned] = [await openMap(arcade), await openMap(arcade, 'read map 2')];
  await expect(pinned.getByRole('img', { name: 'The author’s plan of Floor 2' })).toBeVisible();
  await say(page, 'read map', 'read map floor 2', 'n');
  await expect(following.locator('[data-here]')).toContainText('Kennel');
  expect(arcade.app.context.pages()).toHaveLength(3);
  expect(await arcade.withWindow((window) => window.isFocused())).toBe(true);

  const filePath = path.join(arcade.scratch, 'map.png');
  await arcade.app.electron.evaluate(
    ({ dialog }, chosen) => Object.assign(dialog, { showSaveDialog: async () => chosen }) && null,
    { filePath },
  );
  await pinned.getByRole('radio', { name: 'Drawn' }).check();
  await pinned.getByRole('button', { name: 'Save as PNG' }).click();
  await expect.poll(() => existsSync(filePath) && readFileSync(filePath).subarray(1, 4).toString()).toBe('PNG');

  // The window is gone before the key comes up.
  await pinned.keyboard.press('Escape').catch(() => {});
  await expect.poll(() => arcade.app.context.pages().length).toBe(2);
  await say(page, 'quit');
  await expect.poll(() => arcade.app.context.pages().length).toBe(1);
});

test('a map is put away with the minimised game, and comes back with it', async ({ arcade }) => {
  arcade.needsMainProcess = true;
  await arcade.start();
  await arcade.press('Master Jewel Thief', 'Begin the heist');
  const map = await arcade.app.electron.browserWindow(await openMap(arcade));
  const isShown = () => map.evaluate((window) => window.isVisible());
  await expect.poll(isShown).toBe(true);
  await arcade.withWindow((window) => window.minimize());
  await expect.poll(isShown).toBe(false);
  await arcade.withWindow((window) => window.restore());
  await expect.poll(isShown).toBe(true);
  await expect.poll(() => arcade.withWindow((window) => window.isFocused())).toBe(true);
});

test('the ghost’s route, typed into the window, wins the heist and sets a record', async ({ arcade }) => {
  const page = await arcade.start();
  await arcade.press('Master Jewel Thief', 'Begin the heist');
  await expect(page.getByLabel('Command')).toBeFocused();
  await page.keyboard.type('inv');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await page.keyboard.press('ArrowUp');
  await expect(page.getByLabel('Command')).toHaveValue('inventory');
  await page.keyboard.press('Escape');

  for (const line of readFileSync(path.join(projectRoot, 'test', 'fixtures', 'walkthroughs', 'ghost.txt'), 'utf8')
    .trim()
    .split(/\r?\n/)) {
    await page.keyboard.insertText(line);
    await page.keyboard.press('Enter');
  }
  await expect(page.getByRole('dialog', { name: 'The job is done' })).toContainText(/Fights\s*none/);
  await arcade.press('Finish', 'Back to the hall');
  await expect(await arcade.recordsOf('Master Jewel Thief')).toContainText(
    /The Ruby of Tarry HouseBest runMaster Jewel Thief, \d/,
  );
});

test('a folder dropped on the hall opens as a world', async ({ arcade }) => {
  const files = [plantWorld(arcade)];
  arcade.write('worlds.json', '{"version":1,"data":[]}');
  const page = await arcade.start();
  const devTools = await arcade.app.context.newCDPSession(page);
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await devTools.send('Input.dispatchDragEvent', {
      type,
      x: 300,
      y: 300,
      data: { items: [], files, dragOperationsMask: 1 },
    });
  }
  await expect(room(page)).toHaveText('Gate');
});

test('an open map follows the text size: at 200% its names are twice the size, and its key is whole', async ({
  arcade,
}) => {
  plantWorld(arcade);
  const page = await arcade.start();
  await arcade.press('Master Jewel Thief', /^Lodge/);
  const map = await openMap(arcade);
  await map.getByRole('button', { name: 'Key' }).click();
  await arcade.press('Settings');
  await page.getByRole('radio', { name: '200%' }).check();
  await expect(map.locator('html')).toHaveClass(/large-text/);
  const name = map.locator('[data-here] text').first();
  await expect.poll(() => name.evaluate((text) => 18 * text.getScreenCTM().a)).toBeGreaterThan(22);
  await expect(name).toBeInViewport();
  const entries = await map.getByRole('list', { name: 'Key' }).getByRole('listitem').all();
  expect(entries).toHaveLength(10);
  for (const entry of entries) await expect(entry).toBeInViewport({ ratio: 1 });
});
