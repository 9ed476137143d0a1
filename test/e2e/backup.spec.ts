import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { releasedSample } from '../../scripts/drive/samples';
import { expect, test } from './support/arcade';
import { LODGE, plantArchive, say } from './support/thief';

const VERSION_2 = ['dragon-boom.json', 'heros-quest.json', 'magical-arena.json'];

test('a player is backed up before being removed, and plays on in another data folder', async ({ arcade }) => {
  arcade.needsMainProcess = true;
  for (const name of VERSION_2) arcade.write(name, releasedSample(name, 2));
  for (const name of ['settings.json', 'hoard.json', 'jewel-thief.json', 'dragon-boom-shelf.json'])
    arcade.write(name, releasedSample(name));
  arcade.write('worlds/heist/resume.json', releasedSample('resume.json'));
  arcade.write('worlds/heist/ferns.txt', releasedSample('save.txt'));
  const file = path.join(arcade.scratch, 'Zoë’s.dragon');

  let page = await arcade.start();
  // This tag comes a moment after the rest of the hall.
  await arcade.button('Continue: a design').waitFor();
  const doors = await page.getByRole('navigation').textContent();
  await arcade.chooseInDialogs(file);
  await arcade.press('Change player', 'Add a player', /^Add$/, 'Not now', 'Remove Player 1', 'Back up first');
  await expect(page.getByRole('dialog').last()).toContainText('Player 1 is backed up');
  expect(existsSync(file)).toBe(true);
  await arcade.quit();

  arcade.dataFolder = mkdtempSync(path.join(arcade.scratch, 'new PC '));
  page = await arcade.start();
  const notOne = path.join(arcade.scratch, 'letter.dragon');
  writeFileSync(notOne, 'Dear Zoë');
  await arcade.chooseInDialogs(notOne);
  await arcade.press('Change player', 'Restore a backup');
  await expect(page.getByRole('dialog')).toContainText('letter.dragon could not be restored: it is damaged');
  await arcade.chooseInDialogs(file);
  await arcade.press('Restore a backup');
  await arcade.handOver('Player 1 (2) Switch');
  await expect(page.getByRole('navigation')).toHaveText(doors);
  await expect(await arcade.recordsOf('Dragon Boom')).toContainText('Days cleared1');
  expect(arcade.read('players/2/dragon-boom-shelf.json')).toBe(releasedSample('dragon-boom-shelf.json'));
  await arcade.press('Back to the hall', 'Settings');
  await expect(page.getByRole('slider', { name: 'Volume' })).toHaveValue('40');
  await arcade.press('Done', 'Master Jewel Thief');
  await say(page, 'load ferns');
  await expect(page.getByRole('log')).toContainText('Loaded “ferns”');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a shared world plays on in another data folder, with its save and its game in progress', async ({ arcade }) => {
  arcade.needsMainProcess = true;
  const file = path.join(arcade.scratch, 'Kit.dragon');
  let page = await arcade.start(plantArchive(arcade, 'Lodge.heist', LODGE));
  await arcade.press('Play it');
  await say(page, 'take club', 'save gate', 'n', 'quit');
  await arcade.chooseInDialogs(file);
  await arcade.press('Back to the hall', 'Change player', 'Back up Player 1');
  await expect(page.getByRole('dialog')).toContainText('Player 1 is backed up');
  await arcade.quit();

  rmSync(arcade.dataFolder, { recursive: true, maxRetries: 10 });
  arcade.dataFolder = mkdtempSync(path.join(arcade.scratch, 'new PC '));
  page = await arcade.start();
  await arcade.chooseInDialogs(file);
  await arcade.press('Change player', 'Restore a backup');
  await arcade.handOver('Player 1 (2) Switch');
  await arcade.press('Master Jewel Thief Continue: Kennel');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Kennel');
  await say(page, 'load gate', 'inventory');
  await expect(page.getByRole('log')).toContainText(/Loaded “gate”.*You carry.*Club/);
  await expect(page.getByRole('alert')).toHaveCount(0);

  await arcade.press('Back to the worlds', 'Back to the hall', 'Change player');
  await arcade.handOver('Player 1 Switch');
  await arcade.press('Master Jewel Thief');
  await expect(page.getByText('Open a world from a friend')).toBeVisible();
});
