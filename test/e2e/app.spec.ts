import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import path from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import { switchesFor } from '../../scripts/drive/launch';
import { projectRoot } from '../../scripts/setup/tools';
import { expect, test } from './support/arcade';
import { openBoom } from './support/boom';

test.use({ fullScale: true });

test('the page is sandboxed, and the main process refuses bad messages', async ({ arcade }) => {
  const page = await arcade.start();
  const server = createServer((_, response) => response.setHeader('Access-Control-Allow-Origin', '*').end());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const attempts = await page.evaluate(async (port) => {
    const refused = (attempt) =>
      attempt.then(
        () => false,
        () => true,
      );
    document.head.append(Object.assign(document.createElement('script'), { text: 'window.injected = true' }));
    return {
      inlineScript: 'injected' in window,
      node: typeof require + typeof process,
      popUp: window.open('app://arcade/index.html'),
      fetch: await refused(fetch(`http://127.0.0.1:${port}/`)),
      unknownRequest: await refused(window.arcade.ask('constructor')),
      path: await refused(window.arcade.ask('readDocument', 1, '../lives')),
      player: await refused(window.arcade.ask('readDocument', 2, 'lives')),
      world: await refused(window.arcade.ask('listSaves', 1, '..')),
      badValue: await refused(
        window.arcade.ask('writeDocument', 1, 'lives', { left: 99, lockedUntil: null, checkedAt: null }),
      ),
    };
  }, server.address().port);
  server.close();
  expect(attempts).toEqual({
    inlineScript: false,
    node: 'undefinedundefined',
    popUp: null,
    fetch: true,
    unknownRequest: true,
    path: true,
    player: true,
    world: true,
    badValue: true,
  });
});

test('the hall’s pictures have a pixel for each of the screen’s, at 100% and 200% scaling', async ({ arcade }) => {
  for (const scale of [1, 2]) {
    const page = await arcade.start(`--force-device-scale-factor=${scale}`);
    await page.getByRole('img', { name: 'The dragon’s hoard' }).waitFor();
    await page.waitForFunction(() => [...document.images].every(({ complete }) => complete));
    const densities = await page.evaluate(() =>
      Promise.all(
        [...document.images].map(async ({ currentSrc, width }) => {
          const chosen = Object.assign(new Image(), { src: currentSrc });
          await chosen.decode();
          return chosen.naturalWidth / (width * devicePixelRatio);
        }),
      ),
    );
    expect(densities).toHaveLength(10);
    expect(Math.min(...densities)).toBeGreaterThanOrEqual(1);
    await arcade.quit();
  }
});

test('settings and the window’s bounds outlast a restart', async ({ arcade }) => {
  arcade.needsMainProcess = true;
  await arcade.start();
  await arcade.press('Settings');
  await arcade.page.getByRole('slider', { name: 'Volume' }).fill('25');
  await arcade.withWindow((window) => window.setSize(1100, 700));
  await expect.poll(() => arcade.read('windows.json')).toContain('"width":1100');

  const page = await arcade.restart();
  expect(await arcade.withWindow((window) => window.getSize())).toEqual([1100, 700]);
  await arcade.press('Settings');
  await expect(page.getByRole('slider', { name: 'Volume' })).toHaveValue('25');
  await page.getByRole('switch', { name: 'Full screen' }).check();
  await expect.poll(() => arcade.withWindow((window) => window.isFullScreen())).toBe(true);
});

test('a second launch brings the first forward, and ends', async ({ arcade }) => {
  arcade.needsMainProcess = true;
  await arcade.start();
  await arcade.withWindow((window) => window.minimize());
  await expect.poll(() => arcade.withWindow((window) => window.isMinimized())).toBe(true);
  const second = spawnSync(process.env.ELECTRON_EXEC_PATH, [projectRoot, ...switchesFor(arcade.dataFolder)], {
    timeout: 30_000,
  });
  expect(second.status).toBe(0);
  await expect.poll(() => arcade.withWindow((window) => window.isMinimized())).toBe(false);
});

test('a crashed screen offers the way home, and the error is logged', async ({ arcade }) => {
  const page = await openBoom(arcade);
  await page.evaluate(() => {
    window.ResizeObserver = undefined;
  });
  await arcade.press('Practice', 'Back to the hall');
  await expect(page.getByRole('heading', { name: 'Dragon Arcade' })).toBeVisible();
  await expect.poll(() => arcade.read('logs/main.log')).toContain('ResizeObserver');
});

test('About has the version, and copies a report that has the last error and no name or home path', async ({
  arcade,
}) => {
  arcade.needsMainProcess = true;
  const { version } = manifest;
  const hoard = path.join(arcade.dataFolder, 'hoard.json');
  arcade.write('logs/main.log', `[2027-01-18 10:00:00.000] [error] Player 1 could not open '${hoard}'\n`);
  const page = await arcade.start();
  await arcade.press('About', 'Copy details for a bug report');
  await expect(page.getByRole('dialog')).toContainText(new RegExp(`Dragon Arcade ${version}.*Copied`));
  const report = await arcade.app.electron.evaluate(({ clipboard }) => clipboard.readText());
  expect(report).toContain(`Dragon Arcade ${version}\nElectron `);
  expect(report).toContain(`<name> could not open '${path.join('<data>', 'hoard.json')}'`);
});
