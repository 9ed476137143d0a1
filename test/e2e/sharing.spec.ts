import { spawn } from 'node:child_process';
import { copyFileSync, existsSync, mkdtempSync, readdirSync, renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { shareWorld } from '../../main/worlds/sharing';
import { switchesFor } from '../../scripts/drive/launch';
import { projectRoot } from '../../scripts/setup/tools';
import { expect, test } from './support/arcade';
import { LODGE, plantWorld, say } from './support/thief';

const SIGNED = { ...LODGE, 'heist.txt': 'title%The <i>Lodge</i>\nauthor%Zoë' };

/** Stands in for the player at the system's file dialogs. */
const choose = (arcade, place) =>
  arcade.app.electron.evaluate(({ dialog }, chosen) => {
    dialog.showSaveDialog = async () => ({ filePath: chosen });
    dialog.showOpenDialog = async () => ({ filePaths: [chosen] });
  }, place);

test('a world is shared, opened by a double-click on another machine, and won', async ({ arcade }) => {
  arcade.needsMainProcess = true;
  const folder = plantWorld(arcade, SIGNED);
  for (const name of ['cover.png', 'R1.png'])
    copyFileSync(path.join(projectRoot, 'assets', 'icon', 'icon.png'), path.join(folder, name));
  const [file, authorsFiles] = [path.join(arcade.scratch, 'for Zoë.heist'), readdirSync(folder)];
  await arcade.start();
  await choose(arcade, file);
  await arcade.press('Master Jewel Thief', /^Share The/);
  await expect.poll(() => existsSync(file)).toBe(true);
  expect(readdirSync(folder)).toEqual(authorsFiles);
  await arcade.quit();

  arcade.needsMainProcess = false;
  arcade.dataFolder = mkdtempSync(path.join(arcade.scratch, 'a friend’s '));
  const page = await arcade.start(file);
  const offer = page.getByRole('dialog', { name: 'A world has arrived' });
  await expect(offer).toContainText('The <i>Lodge</i>by Zoë');
  await expect(offer.locator('img')).toBeVisible();
  await arcade.press('Play it');
  await expect(page.locator('.thief-picture')).toBeVisible();
  await say(page, 'equip club', 'n', 'attack hound', 'attack hound', 'n', '42', 'n', 'n', 'open');
  await expect(page.getByRole('dialog', { name: 'The job is done' })).toBeVisible();
});

test('a file that is double-clicked during another game waits for the hall, and a bad one is refused', async ({
  arcade,
}) => {
  arcade.needsMainProcess = true;
  const [file, bad] = ['lodge.heist', 'bad.heist'].map((name) => path.join(arcade.scratch, name));
  await shareWorld(plantWorld(arcade, SIGNED), file);
  writeFileSync(bad, 'not a zip');
  const doubleClick = (name) =>
    spawn(process.env.ELECTRON_EXEC_PATH, [projectRoot, ...switchesFor(arcade.dataFolder), name], {
      cwd: arcade.scratch,
      stdio: 'ignore',
    });

  const page = await arcade.start();
  await arcade.press('Magical Arena');
  doubleClick('lodge.heist');
  await expect(page.getByText('That world will open when you go back to the hall.')).toBeVisible();
  await arcade.press('Back to the hall', 'Not now');
  doubleClick('bad.heist');
  await expect(page.getByText('bad.heist could not be opened: it is not a sound zip file')).toBeVisible();
});

test('a world whose folder has been renamed is found again, with its game in progress', async ({ arcade }) => {
  arcade.needsMainProcess = true;
  const folder = plantWorld(arcade);
  const page = await arcade.start();
  await arcade.press('Master Jewel Thief', /^Lodge/);
  await say(page, 'n', 'quit');
  await arcade.quit();

  renameSync(folder, `${folder} 2`);
  await arcade.start();
  await choose(arcade, `${folder} 2`);
  await arcade.press(/^Master Jewel Thief/, 'Find it: Lodge', 'Lodge 2 Continue: Kennel');
  await expect(arcade.page.getByRole('heading', { level: 1 })).toHaveText('Kennel');
});
