import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { CONTRACTS } from '../../main/games';
import { RIDDLES } from '../../renderer/games/dragon-boom/modes/lantern-road/rules/riddles';
import { FIRST_WORDS } from '../../renderer/games/jewel-thief/editor/text';
import { projectRoot } from '../../scripts/setup/tools';
import { expect, test } from './support/arcade';
import { BUTTONS, connectAPad } from './support/gamepad';

/** Words that only that part's code holds, and that outlast minifying. Each must turn up in the end. */
const SIGNS = {
  questRules: 'Double shot',
  ascentRules: 'Hall of Mirrors',
  phaser: 'Phaser v',
  padKeyboard: 'pad-keys',
  riddles: RIDDLES[0].code,
  designer: 'boom-verdict',
  heistEngine: 'CSV_INVALID',
  nightWork: 'night-offers',
  nightWorkRules: 'underPar',
  workshop: 'workshop-palette',
  editor: FIRST_WORDS.capture,
  textPane: 'cm-content',
};

test('no mode or editor is loaded before it is needed', async ({ arcade }) => {
  arcade.needsMainProcess = true;
  const page = await arcade.start();
  const scripts = [];
  page.on('request', (request) => {
    const { pathname } = new URL(request.url());
    if (pathname.endsWith('.js') && !pathname.includes('.worker'))
      scripts.push(readFileSync(path.join(projectRoot, 'out', 'renderer', pathname), 'utf8'));
  });
  const waiting = new Map(Object.entries(SIGNS));
  const newlyLoadedAt = async (selector) => {
    await page.locator(selector).first().waitFor();
    await page.waitForTimeout(500);
    const loaded = [...waiting].filter(([, sign]) => scripts.some((script) => script.includes(sign)));
    for (const [name] of loaded) waiting.delete(name);
    return loaded.map(([name]) => name);
  };

  await page.reload();
  expect(await newlyLoadedAt('.heaps')).toEqual([]);
  await arcade.press('Daily challenges');
  expect(await newlyLoadedAt('.month')).toEqual(['questRules', 'ascentRules']);

  await arcade.press('Back to the hall', 'Dragon Boom');
  expect(await newlyLoadedAt('.boom-map')).toEqual(['phaser', 'riddles']);
  await arcade.press('Against the clock', 'Designer');
  expect(await newlyLoadedAt('.boom-shelf')).toEqual(['designer']);

  await arcade.press('Keep a friend’s code');
  const press = await connectAPad(page);
  expect(await newlyLoadedAt('.text-field')).toEqual([]);
  await press(BUTTONS.confirm);
  expect(await newlyLoadedAt('.pad-keys')).toEqual(['padKeyboard']);
  await arcade.press('Done', 'Close');

  await arcade.press('Leave the designer', 'Main menu', 'Back to the hall', 'Master Jewel Thief');
  expect(await newlyLoadedAt('.thief-heist')).toEqual(['heistEngine']);
  await arcade.press('The den');
  expect(await newlyLoadedAt('.night-offers')).toEqual(['nightWork', 'nightWorkRules']);
  await arcade.press('Back to the worlds', 'New world', 'Start drawing');
  expect(await newlyLoadedAt('.workshop-sheet')).toEqual(['workshop', 'editor']);
  await page.getByRole('radio', { name: 'Text' }).check();
  expect(await newlyLoadedAt('.cm-content')).toEqual(['textPane']);
  expect([...waiting]).toEqual([]);
});

test('nothing keeps a screen that has been left, even the one last clicked', async ({ arcade }) => {
  const page = await arcade.start();
  await arcade.press('Hero’s Quest');
  await page.locator('.front').waitFor();
  await page.evaluate(() => Object.assign(window, { left: new WeakRef(document.querySelector('.front')) }) && null);
  await arcade.press('Back to the hall');
  await page.locator('.home').waitFor();
  const isKept = () =>
    page.evaluate(() => gc({ type: 'major', execution: 'async' }).then(() => Boolean(window.left.deref())));
  await expect.poll(isKept).toBe(false);
});

test('neither the window nor the hall waits for a game’s formats', () => {
  const built = (...names) => readFileSync(path.join(projectRoot, 'out', ...names), 'utf8');
  const files = CONTRACTS.flatMap(({ documents }) => documents.map(({ file }) => file));
  const filesNamedIn = (scripts) => files.filter((file) => scripts.some((script) => script.includes(file)));

  const hall = [...built('renderer', 'index.html').matchAll(/src="(.+?)"/g)].map(([, src]) => built('renderer', src));
  expect(hall.join('')).toContain('Daily challenges');
  expect(filesNamedIn([...hall, built('main', 'index.cjs')])).toEqual([]);
  const later = readdirSync(path.join(projectRoot, 'out', 'main', 'chunks'));
  expect(filesNamedIn(later.map((name) => built('main', 'chunks', name)))).toEqual(files);
});
