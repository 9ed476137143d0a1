import { existsSync } from 'node:fs';
import path from 'node:path';
import { projectRoot } from '../../scripts/setup/tools';
import { expect, test } from './support/arcade';
import { openMap, plantWorld } from './support/thief';

test.use({ fullScale: true });

const place = (arcade, bounds, maximised = false) =>
  arcade.write('windows.json', JSON.stringify({ version: 1, data: { main: { bounds, maximised } } }));
const placed = (arcade) => JSON.parse(arcade.read('windows.json')).data.main;
const BOUNDS = { x: 101, y: 61, width: 1103, height: 641 };

test.beforeEach(({ arcade }) => {
  arcade.needsMainProcess = true;
});

test('the project’s root can be quoted on a command line', () => {
  expect(projectRoot).not.toMatch(/[\\/]$/);
});

test('bounds that read back a little larger are not stored, and a stored 1×1 opens at the smallest size', async ({
  arcade,
}) => {
  place(arcade, BOUNDS);
  await arcade.start();
  await arcade.withWindow((window) => window.setSize(1105, 644));
  await arcade.quit();
  expect(placed(arcade).bounds).toEqual(BOUNDS);

  place(arcade, { ...BOUNDS, width: 1, height: 1 });
  await arcade.start();
  expect(await arcade.withWindow((window) => window.getSize())).toEqual([1024, 600]);
});

test('leaving full screen by the system’s means turns the switch off, and the window is maximised as it was', async ({
  arcade,
}) => {
  place(arcade, BOUNDS, true);
  arcade.write('settings.json', '{"version":1,"data":{"fullScreen":true}}');
  const page = await arcade.start();
  await arcade.press('Settings');
  await expect.poll(() => arcade.withWindow((window) => window.isFullScreen())).toBe(true);
  await arcade.withWindow((window) => window.setFullScreen(false));
  await expect(page.getByRole('switch', { name: 'Full screen' })).not.toBeChecked();
  await expect.poll(() => arcade.withWindow((window) => window.isMaximized())).toBe(true);
  await arcade.quit();
  expect(placed(arcade)).toEqual({ bounds: BOUNDS, maximised: true });
});

test('the end of a Windows session is held up for a pending write, and only then', async ({ arcade }) => {
  place(arcade, BOUNDS);
  await arcade.start();
  await arcade.page.waitForTimeout(1000);
  const endSession = (window, width) => {
    let heldUp = false;
    if (width) window.setSize(width, 700);
    if (width) window.emit('resize');
    window.emit('query-session-end', {
      preventDefault() {
        heldUp = true;
      },
    });
    return heldUp;
  };
  expect(await arcade.withWindow(endSession)).toBe(false);
  const closed = arcade.app.electron.waitForEvent('close');
  expect(await arcade.withWindow(endSession, 1200)).toBe(true);
  await closed;
  arcade.app = null;
  expect(placed(arcade).bounds.width).toBe(1200);
});

test('file dialogs open without a Pictures folder, and afterwards where they were last used', async ({ arcade }) => {
  const [world, filePath] = [plantWorld(arcade), path.join(arcade.scratch, 'map.png')];
  const askedFor = () => arcade.app.electron.evaluate(() => globalThis.askedFor);
  const openBothDialogs = async () => {
    await arcade.start();
    await arcade.app.electron.evaluate(
      ({ app, dialog }, answer) => {
        const { getPath } = app;
        globalThis.askedFor = [];
        app.getPath = (name) => {
          if (['pictures', 'documents'].includes(name)) throw new Error('Redirected');
          return getPath.call(app, name);
        };
        dialog.showSaveDialog = async (_, { defaultPath }) => globalThis.askedFor.push(defaultPath ?? null) && answer;
        dialog.showOpenDialog = dialog.showSaveDialog;
      },
      { filePath, filePaths: [world] },
    );
    await arcade.press('Master Jewel Thief');
    if (existsSync(filePath)) await arcade.press('Back to the worlds');
    await arcade.press('Open a world folder');
    const map = await openMap(arcade);
    await map.getByRole('button', { name: 'Save as PNG' }).click();
    await expect(map.getByRole('alert')).toHaveText('The map is saved.');
    return askedFor();
  };
  expect(await openBothDialogs()).toEqual([null, 'Map of Floor 1.png']);
  await arcade.quit();
  expect(await openBothDialogs()).toEqual([arcade.scratch, path.join(arcade.scratch, 'Map of Floor 1.png')]);
});
