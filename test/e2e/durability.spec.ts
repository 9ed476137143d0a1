import { spawnSync } from 'node:child_process';
import { mkdirSync, rmSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import path from 'node:path';
import { switchesFor } from '../../scripts/drive/launch';
import { projectRoot } from '../../scripts/setup/tools';
import { expect, test } from './support/arcade';
import { say } from './support/thief';

test('when the page’s process dies, the window comes back at the stored state', async ({ arcade }) => {
  arcade.needsMainProcess = true;
  await arcade.start();
  await arcade.press('Magical Arena', /^Duel/, /^Fight/, 'Roll');
  await expect.poll(() => arcade.read('magical-arena.json')).toContain('"turnsShown":1');

  const heading = await arcade.app.electron.evaluate(async ({ BrowserWindow }) => {
    const [{ webContents }] = BrowserWindow.getAllWindows();
    const reloaded = new Promise((resolve) => webContents.once('did-finish-load', resolve));
    process.kill(webContents.getOSProcessId(), 'SIGKILL');
    await reloaded;
    return webContents.executeJavaScript(
      "new Promise((resolve) => setInterval(() => document.querySelector('h1') && resolve(document.querySelector('h1').textContent), 50))",
    );
  });
  expect(heading).toBe('Turn 1');
  expect(arcade.read('logs/main.log')).toContain('The page in the main window ended');
});

test('where nothing can be stored, the player is told and the game plays on', async ({ arcade }) => {
  arcade.write('worlds', 'a file where the saves’ folder should be');
  const page = await arcade.start();
  await arcade.press('Master Jewel Thief', 'Begin the heist');
  await say(page, 'take all', 'save one', 'inventory');
  await expect(page.getByRole('log')).toContainText(/one.txt could not be stored.*You carry/);
  await expect(page.getByRole('log')).not.toContainText('Saved');
});

test('a game whose room is gone goes on, and is not replaced until it has been kept as a save', async ({ arcade }) => {
  await arcade.start();
  await arcade.press('Master Jewel Thief', 'Begin the heist');
  await say(arcade.page, 'take all');
  await expect.poll(() => arcade.read('worlds/heist/resume.json')).toContain('"turns":1');
  await arcade.quit();
  const misfit = arcade.read('worlds/heist/resume.json').replaceAll(/"room":"[^"]+"/g, '"room":"demolished"');
  arcade.write('worlds/heist/resume.json', misfit);
  const rescue = 'worlds/heist/before the edit, turn 1.txt';
  mkdirSync(path.join(arcade.dataFolder, rescue));

  const page = await arcade.start();
  await arcade.press('Master Jewel Thief');
  await say(page, 'take all', 'inventory');
  await expect(page.getByRole('log')).toContainText(/once that can be stored.*You carry/);
  expect(arcade.read('worlds/heist/resume.json')).toBe(misfit);

  rmSync(path.join(arcade.dataFolder, rescue), { recursive: true });
  await say(page, 'drop all');
  await expect.poll(() => arcade.read('worlds/heist/resume.json')).not.toBe(misfit);
  expect(arcade.read(rescue)).toContain('demolished');
});

test('a start-up that fails says so, and leaves no process behind', async ({ arcade }) => {
  // An installation with its pages missing, whose error box prints where it would wait for a click.
  const broken = path.join(arcade.scratch, 'broken');
  mkdirSync(broken);
  await cp(path.join(projectRoot, 'out'), path.join(broken, 'out'), { recursive: true });
  rmSync(path.join(broken, 'out', 'renderer'), { recursive: true });
  arcade.write('../broken/package.json', '{"name":"broken","type":"module","main":"start.js"}');
  arcade.write(
    '../broken/start.js',
    "import { dialog } from 'electron'; dialog.showErrorBox = console.log; await import('./out/main/index.cjs');",
  );

  const { status, stdout } = spawnSync(process.env.ELECTRON_EXEC_PATH, [broken, ...switchesFor(arcade.dataFolder)], {
    encoding: 'utf8',
    timeout: 30_000,
  });
  expect([status, stdout]).toEqual([1, expect.stringContaining('Dragon Arcade could not start')]);
});
