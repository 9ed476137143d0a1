import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { click, tap } from '../../scripts/drive/hand';
import { projectRoot } from '../../scripts/setup/tools';
import { expect, test } from './support/arcade';
import { LODGE, plantWorld, say } from './support/thief';

const heading = (page) => page.getByRole('heading', { level: 1 });

/** Counts, in `window.presses`, every click and key but the letters of the prose. */
function countPresses() {
  window.presses = 0;
  window.addEventListener('pointerdown', () => window.presses++, true);
  const isProse = ({ key, target }) => key.length === 1 && target.matches('input, textarea');
  window.addEventListener('keydown', (event) => isProse(event) || window.presses++, true);
}

test('a six-room heist is drawn, proved and shared in at most 60 presses, and won by another player', async ({
  arcade,
}) => {
  arcade.needsMainProcess = true;
  const file = path.join(arcade.scratch, 'cat.heist');
  let page = await arcade.start();
  await arcade.chooseInDialogs(file);
  await arcade.press('Master Jewel Thief');
  await page.evaluate(countPresses);
  const write = async (...fields) => {
    for (const [place, words] of fields.entries()) {
      if (place > 0) await page.keyboard.press('Tab');
      await page.keyboard.insertText(words);
    }
  };
  const room = (name) => page.locator('[data-room] .name', { hasText: name });

  await arcade.press('New world');
  await write('The Jade Cat', 'Zoë');
  await arcade.press('Start drawing');
  for (const [way, ...words] of [
    ['north', 'Hall', 'It is 100% marble.\n\nNobody is home.'],
    ['east', 'Kitchen', 'Copper pans.'],
    ['north', 'Pantry', 'Jars.'],
    ['west', 'Study', 'Books.'],
    ['west', 'Vault', 'Steel.'],
  ]) {
    await click(page.locator(`[data-opening=${way}]`));
    await write(...words);
  }
  await arcade.press('Prize');
  await write('Jade Cat');
  await click(page.locator('[data-door="R6 east"]'));
  await arcade.press('Lock with a new key');
  await click(page.getByLabel('The key lies in'));
  await click(page.getByRole('option', { name: 'Kitchen' }));
  await click(room('Pantry'));
  await arcade.press('Hiding place', /^Guard/);
  await click(room('Study'));
  await arcade.press('Round done');
  await expect(page.getByRole('status')).toHaveText(/Winnable.*6 rooms, 2 things/);
  expect(await page.getByRole('main').innerText()).not.toMatch(/\b[RICP]\d/);
  await arcade.press('Share this world', 'Save the file');
  await expect.poll(() => existsSync(file)).toBe(true);
  // The system's own dialog takes one more.
  const presses = 1 + (await page.evaluate('window.presses'));
  test.info().annotations.push({ type: 'presses', description: String(presses) });
  expect(presses).toBeGreaterThan(20);
  expect(presses).toBeLessThanOrEqual(60);
  expect(arcade.read('Dragon Arcade Worlds/The Jade Cat/heist.txt')).toMatch(/^lock%R6%east%I2$.*^guard%C1%R4,R5$/ms);
  await arcade.quit();

  arcade.dataFolder = mkdtempSync(path.join(arcade.scratch, 'a friend’s '));
  page = await arcade.start(file);
  await expect(page.getByRole('dialog')).toContainText('The Jade Catby Zoë');
  await arcade.press('Play it');
  await say(page, 'n', 'e', 'take key');
  await expect(page.getByRole('log')).toContainText('It is 100% marble.Nobody is home.');
  await say(page, 'n', ...Array(8).fill('attack guard'), 'w', 'use key', 'w', 'take cat', 'e', 'e', 's', 'w', 's');
  await expect(page.getByRole('dialog', { name: 'The job is done' })).toBeVisible();
});

test('a folder on the command line is edited by keyboard, as text and from outside, and tried as it changes', async ({
  arcade,
}) => {
  const folder = plantWorld(arcade);
  const read = (name) => (existsSync(path.join(folder, name)) ? readFileSync(path.join(folder, name), 'utf8') : null);
  const page = await arcade.start(folder);
  const [verdict, problems] = [page.getByRole('status'), page.getByRole('region', { name: 'Problems' })];
  await expect(verdict).toContainText('Winnable');

  await tap(page, 'ArrowUp', 'Shift+ArrowRight');
  await page.keyboard.type('Shed');
  await expect
    .poll(() => read('Room.txt'))
    .toBe(`${LODGE['Room.txt'].replace('R3,R1,-1,-1', 'R3,R1,-1,R6')}\nR6%F1%Shed%%-1,-1,R2,-1%0`);
  await tap(page, 'Control+z', 'Control+z');
  await expect.poll(() => read('Room.txt')).toBe(LODGE['Room.txt']);

  const devTools = await arcade.app.context.newCDPSession(page);
  const gate = page.locator('[data-room=R1]');
  await gate.hover();
  const { x, y, width, height } = await gate.boundingBox();
  const data = { items: [], files: [path.join(projectRoot, 'assets', 'icon', 'icon.png')], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await devTools.send('Input.dispatchDragEvent', { type, x: x + width / 2, y: y + height / 2, data });
  await expect(page.getByRole('img', { name: 'Gate' })).toBeVisible();

  await click(page.getByRole('radio', { name: 'Text' }));
  await click(page.getByRole('textbox', { name: 'heist.txt' }));
  await page.keyboard.type('start%ken');
  await expect(page.locator('.cm-lint-marker-error')).toBeVisible();
  await page.getByRole('option', { name: /Kennel/ }).click();
  await expect.poll(() => read('heist.txt')).toBe('start%R2');
  await tap(page, 'Escape');

  writeFileSync(path.join(folder, 'Room.txt'), `${LODGE['Room.txt']}\nR6%F1%Shed,Tools.%,,,`);
  await expect(problems).toContainText(/Room.txt, line 6.*A comma.*R6%F1%Shed,Tools/);
  await expect(verdict).toContainText('Cannot be played');
  writeFileSync(path.join(folder, 'Room.txt'), `${LODGE['Room.txt']}\nR6%F1%Shed%Tools.%,,,`);
  await arcade.press(/Shed is unreachable/, 'Play from Shed');
  await expect(heading(page)).toHaveText('Shed');
  writeFileSync(path.join(folder, 'Room.txt'), `${LODGE['Room.txt']}\nR6%F1%Barn%Tools.%,,,`);
  await expect(heading(page)).toHaveText('Barn');
  await arcade.press('Back to the workshop', 'Watch it won');
  await expect(page.locator('.echo').first()).toBeVisible();
  await arcade.press('Back to the workshop');

  await expect(verdict).toContainText('Winnable');
  rmSync(folder, { recursive: true });
  await expect(problems).toContainText('The world’s folder could not be read');
  await page.getByLabel('Name').fill('Byre');
  await expect(page.getByRole('alert').filter({ hasText: 'could not be saved' })).toBeVisible();
  await arcade.press('Save as a new world');
  await expect(heading(page)).toHaveText('Lodge (my copy)');
  expect(arcade.read('Dragon Arcade Worlds/Lodge (my copy)/Room.txt')).toContain('R6%F1%Byre%');

  // The window closes on words that their own folder cannot take.
  await page.getByLabel('Name').focus();
  rmSync(path.join(arcade.dataFolder, 'Dragon Arcade Worlds', 'Lodge (my copy)'), { recursive: true });
  await page.keyboard.insertText('Last words');
  await arcade.quit();
  expect(arcade.read('Dragon Arcade Worlds/Lodge (my copy) (unsaved)/Room.txt')).toContain('Last words');
});
