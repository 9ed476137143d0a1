import { spawn } from 'node:child_process';
import { copyFileSync, existsSync, mkdtempSync, readdirSync, renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { switchesFor } from '../../scripts/drive/launch';
import { projectRoot } from '../../scripts/setup/tools';
import { expect, test } from './support/arcade';
import { LODGE, plantArchive, plantWorld, say } from './support/thief';

const SIGNED = { ...LODGE, 'heist.txt': 'title%The <i>Lodge</i>\nauthor%Zoë' };
const DRAWING = '<svg xmlns="http://www.w3.org/2000/svg" width="120" height="34"><circle r="30"/></svg>';
const WAITING = 'That world will open when you go back to the hall.';

test('a world is shared, opened by a double-click on another machine, and won', async ({ arcade }) => {
  arcade.needsMainProcess = true;
  const folder = plantWorld(arcade, SIGNED);
  for (const name of ['cover.png', 'My passport.png'])
    copyFileSync(path.join(projectRoot, 'assets', 'icon', 'icon.png'), path.join(folder, name));
  for (const name of ['R1.svg', 'ending-master-thief.svg']) writeFileSync(path.join(folder, name), DRAWING);
  const [file, authorsFiles] = [path.join(arcade.scratch, 'for Zoë.heist'), readdirSync(folder)];
  await arcade.start();
  await arcade.chooseInDialogs(file);
  await arcade.press('Master Jewel Thief', /^Share The/);
  await expect(arcade.page.getByRole('list', { name: 'Files to share' })).toHaveText(
    /^Room.txt.*R1.svg.*cover.png \d+ KBending-master-thief.svg.*$/,
  );
  await expect(arcade.page.getByRole('dialog')).toContainText(/left out: My passport.png/);
  expect(existsSync(file)).toBe(false);
  await arcade.press('Save the file');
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
  await expect(page.locator('.thief-picture')).toHaveJSProperty('naturalWidth', 120);
  await say(page, 'equip club', 'n', 'attack hound', 'attack hound', 'n', '42', 'n', 'n', 'open');
  await expect(page.getByRole('dialog', { name: 'The job is done' })).toBeVisible();
  await expect(page.locator('dialog .thief-picture')).toHaveJSProperty('naturalWidth', 120);
});

test('a file that is double-clicked during another game waits for the hall, and a bad one is refused', async ({
  arcade,
}) => {
  arcade.needsMainProcess = true;
  plantArchive(arcade, 'lodge.heist', SIGNED);
  writeFileSync(path.join(arcade.scratch, 'bad.heist'), 'not a zip');
  const doubleClick = (name) =>
    spawn(process.env.ELECTRON_EXEC_PATH, [projectRoot, ...switchesFor(arcade.dataFolder), name], {
      cwd: arcade.scratch,
      stdio: 'ignore',
    });

  const page = await arcade.start();
  await arcade.press('Magical Arena');
  // The hall stays, and opens files, until the game has loaded.
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Magical Arena');
  doubleClick('lodge.heist');
  await expect(page.getByText(WAITING)).toBeVisible();
  await arcade.press('Back to the hall', 'Not now');
  doubleClick('bad.heist');
  await expect(page.getByText('bad.heist could not be opened: it is not a sound zip file')).toBeVisible();
});

test('a file that reaches the page just after a door has opened is kept for the hall', async ({ arcade }) => {
  arcade.needsMainProcess = true;
  const page = await arcade.start();
  const held = await arcade.holdAnswersTo('takeHandedFile');
  await arcade.app.electron.evaluate(
    ({ app }, file) => app.emit('second-instance', {}, ['arcade', file], '.'),
    plantArchive(arcade, 'lodge.heist', SIGNED),
  );
  await expect.poll(held.answers).toContainEqual(expect.stringContaining('lodge.heist'));
  await arcade.press('Magical Arena');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Magical Arena');

  await held.release();
  await expect(page.getByText(WAITING)).toBeVisible();
  await arcade.press('Back to the hall');
  await expect(page.getByRole('dialog', { name: 'A world has arrived' })).toContainText('Lodge');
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
  await arcade.chooseInDialogs(`${folder} 2`);
  await arcade.press(/^Master Jewel Thief/, 'Find it: Lodge', 'It is the same world', 'Lodge 2 Continue: Kennel');
  await expect(arcade.page.getByRole('heading', { level: 1 })).toHaveText('Kennel');
});

const stating = (number, files) => ({
  ...files,
  'edition.json': JSON.stringify({ version: 1, data: { identity: '0f8b6a52-3c1d-4e7f-9a20-5b1c0a7e90d2', number } }),
});

test('an older edition is declined, and a newer one goes on without what it has dropped', async ({ arcade }) => {
  arcade.needsMainProcess = true;
  const { 'item.txt': _, ...unarmed } = SIGNED;
  const page = await arcade.start(plantArchive(arcade, 'second.heist', stating(2, SIGNED)));
  await arcade.press('Play it');
  await say(page, 'take club', 'n', 'quit');
  await expect(arcade.button(/Continue: Kennel/)).toBeVisible();
  const onDisk = () => [arcade.read('worlds/shelf.json'), readdirSync(path.join(arcade.dataFolder, 'shared'))];
  const before = onDisk();

  await arcade.chooseInDialogs(plantArchive(arcade, 'first.heist', stating(1, LODGE)));
  await arcade.press('Open a shared world');
  await expect(page.getByRole('dialog', { name: 'This is an older edition' })).toContainText(/Edition 2.*Edition 1/);
  await expect(arcade.button('Not now')).toBeFocused();
  await arcade.press('Not now');
  expect(onDisk()).toEqual(before);

  await arcade.chooseInDialogs(plantArchive(arcade, 'third.heist', stating(3, unarmed)));
  await arcade.press('Open a shared world', 'Take the new edition');
  await expect(page.getByRole('log')).toContainText('Your game goes on without Club');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Kennel');
});

test('two worlds of one title are both kept, saves move between them, and one is deleted', async ({ arcade }) => {
  arcade.needsMainProcess = true;
  const page = await arcade.start(plantArchive(arcade, 'lodge.heist', SIGNED));
  await arcade.press('Play it');
  await say(page, 'n', 'save kennel', 'quit');
  const castle = { ...SIGNED, 'Room.txt': SIGNED['Room.txt'].replace('Gate', 'Moat') };
  await arcade.chooseInDialogs(plantArchive(arcade, 'castle.heist', castle));
  await arcade.press('Open a shared world');
  await expect(page.getByRole('dialog', { name: 'Is this the same world?' })).toContainText(/in Gate.*in Moat/);
  await arcade.press('Keep both');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Moat');

  await arcade.press('Back to the worlds', /^Take .*\(lodge\)/, 'Storeroom', /^Move saves:/, 'Move them');
  await arcade.press(/^Delete from disk/, 'Delete it');
  await expect(page.getByRole('dialog')).toContainText('It is empty now.');
  await expect(arcade.button('Done')).toBeFocused();
  expect(readdirSync(path.join(arcade.dataFolder, 'shared'))).toHaveLength(1);
  await arcade.press('Close', /Continue: Kennel/);
  await say(page, 'load kennel');
  await expect(page.getByRole('log')).toContainText('Loaded “kennel”');
});

test('what a kill left is swept after launch', async ({ arcade }) => {
  const left = ['hoard.json.123.tmp', 'shared/0123456789abcdef/01234567/gift.tmp/R1.png'];
  for (const name of left) arcade.write(name, 'half');
  await arcade.start();
  await expect.poll(() => left.map((name) => arcade.read(name)), { timeout: 15_000 }).toEqual(['', '']);
});
