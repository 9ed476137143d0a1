import { fitToDisplays, overlap } from '../../main/windows/bounds';
import { releasedSample } from '../../scripts/drive/samples';
import { expect } from './support/arcade';
import { outOfReach } from './support/clipping';
import { test } from './support/desktop';
import { openMap, say } from './support/thief';

test.use({ fullScale: true });

const [GAME, MAP] = ['Dragon Arcade', 'Map: '];

async function inTheHouse(arcade) {
  arcade.write('worlds/heist/resume.json', releasedSample('resume.json'));
  arcade.write('jewel-thief.json', releasedSample('jewel-thief.json'));
  const page = await arcade.start();
  await arcade.press('Master Jewel Thief');
  await page.getByLabel('Command').waitFor();
  return page;
}

async function readMap(arcade, command) {
  const map = await openMap(arcade, command);
  await map.getByRole('img', { name: 'Plan of' }).waitFor();
  return map;
}

for (const [width, height] of [
  [1366, 768],
  [1280, 720],
  [1280, 680],
  [1920, 1080],
]) {
  test(`at ${width}×${height} the game and its map are whole, readable and apart, and typing reaches the prompt`, async ({
    arcade,
    desktop,
  }) => {
    await desktop.start(width, height);
    const display = { x: 0, y: 0, width, height };
    const page = await inTheHouse(arcade);
    const before = desktop.frameOf(GAME);
    const map = await readMap(arcade);
    await expect.poll(() => overlap(desktop.frameOf(GAME), desktop.frameOf(MAP))).toBe(0);
    for (const frame of [GAME, MAP].map((title) => desktop.frameOf(title)))
      expect(frame).toEqual(fitToDisplays(frame, display, [display]));
    for (const each of [page, map]) await expect.poll(() => each.evaluate(outOfReach, false)).toEqual([]);
    const name = map.locator('[data-here] text').first();
    await expect(name).toBeInViewport({ ratio: 0.99 });
    await expect.poll(() => name.evaluate((text) => 18 * text.getScreenCTM().a)).toBeGreaterThan(11.5);
    expect(
      await page.getByRole('log').evaluate((log) => Number.parseFloat(getComputedStyle(log).fontSize)),
    ).toBeGreaterThan(17);

    desktop.clickIn(MAP, 4, 4);
    await expect.poll(() => desktop.focusedTitle).toContain(MAP);
    desktop.type('inventory');
    await expect(page.getByRole('log')).toContainText('inventoryYou carry');

    desktop.close(MAP);
    await expect.poll(() => desktop.frameOf(GAME)).toEqual(before);
  });
}

test('what the player has arranged comes back, and the next launch is as wide as ever', async ({ arcade, desktop }) => {
  await desktop.start(1366, 768);
  await inTheHouse(arcade);
  const before = desktop.frameOf(GAME);
  await readMap(arcade);
  desktop.manage(MAP, '-e', '0,600,200,480,400');
  await expect.poll(() => arcade.read('windows.json')).toContain('"width":480');
  const arranged = [GAME, MAP].map((title) => desktop.frameOf(title));

  await arcade.restart();
  expect(desktop.frameOf(GAME)).toEqual(before);
  await arcade.press('Master Jewel Thief');
  await readMap(arcade);
  await expect.poll(() => [GAME, MAP].map((title) => desktop.frameOf(title))).toEqual(arranged);

  desktop.manage(GAME, '-e', '0,100,20,1100,650');
  await expect.poll(() => arcade.read('windows.json')).toContain('"width":1100');
  const placed = desktop.frameOf(GAME);
  desktop.close(MAP);
  await expect.poll(() => arcade.read('windows.json')).toMatch(/"main":\{"bounds":\{[^}]*"width":1100/);
  expect(desktop.frameOf(GAME)).toEqual(placed);
});

test('a map that closes leaves the heist open, the game as wide as it was, and maximised if it was', async ({
  arcade,
  desktop,
}) => {
  await desktop.start(1366, 768);
  const page = await inTheHouse(arcade);
  const { width } = desktop.frameOf(GAME);
  await readMap(arcade);
  desktop.manage(GAME, '-e', '0,20,30,-1,-1');
  await expect.poll(() => desktop.frameOf(GAME).y).toBe(10);
  desktop.clickIn(MAP, 4, 4);
  await expect.poll(() => desktop.focusedTitle).toContain(MAP);
  desktop.pressTwice('Escape');
  await expect.poll(() => desktop.frameOf(GAME)).toMatchObject({ width });
  await expect(page.getByLabel('Command')).toBeVisible();

  await readMap(arcade, 'read map 2');
  await readMap(arcade);
  await expect.poll(() => desktop.frameOf(MAP).y - desktop.frameOf('Pinned map: ').y).toBe(36);

  desktop.manage(GAME, '-b', 'add,maximized_vert,maximized_horz');
  await expect.poll(() => desktop.frameOf(GAME).width).toBe(1366);
  await arcade.restart();
  await expect.poll(() => desktop.frameOf(GAME).width).toBe(1366);
  desktop.manage(GAME, '-b', 'remove,maximized_vert,maximized_horz');
  await expect.poll(() => desktop.frameOf(GAME).width).toBe(width);
});

for (const state of ['maximized_vert,maximized_horz', 'fullscreen']) {
  test(`over a game that is ${state}, the map stays in front and covers none of it`, async ({ arcade, desktop }) => {
    await desktop.start(1366, 768);
    const page = await inTheHouse(arcade);
    desktop.manage(GAME, '-b', `add,${state}`);
    await expect.poll(() => desktop.frameOf(GAME).width).toBe(1366);
    await readMap(arcade);
    desktop.clickIn(GAME, 300, 200);
    await expect.poll(() => desktop.focusedTitle).toBe(GAME);
    expect([desktop.isInFrontOf(MAP, GAME), desktop.frameOf(GAME).width]).toEqual([true, 1366]);
    const sidePanelEnds = () =>
      page.getByRole('complementary').evaluate((panel) => panel.getBoundingClientRect().right);
    await expect.poll(sidePanelEnds).toBeLessThan(desktop.frameOf(MAP).x);

    desktop.manage(GAME, '-b', `remove,${state}`);
    await expect.poll(() => overlap(desktop.frameOf(GAME), desktop.frameOf(MAP))).toBe(0);
  });
}

test('leaving full screen through the window manager turns the switch off', async ({ arcade, desktop }) => {
  await desktop.start(1366, 768);
  const page = await arcade.start();
  await arcade.press('Settings');
  const [before, fullScreen] = [desktop.frameOf(GAME), page.getByRole('switch', { name: 'Full screen' })];
  await fullScreen.check();
  await expect.poll(() => desktop.frameOf(GAME).width).toBe(1366);
  desktop.manage(GAME, '-b', 'remove,fullscreen');
  await expect(fullScreen).not.toBeChecked();
  expect(desktop.frameOf(GAME)).toEqual(before);
});

test('a pinned map says so and keeps to its floor, and a click on a map waits for a dialog to close', async ({
  arcade,
}) => {
  const page = await inTheHouse(arcade);
  const pinned = await readMap(arcade, 'read map 2');
  await expect(pinned).toHaveTitle(/^Pinned map: /);
  await expect(pinned.getByRole('heading')).toContainText('Pinned to');
  await expect(pinned.getByRole('radiogroup', { name: 'Floor' })).toHaveCount(0);

  const following = await readMap(arcade);
  await expect(following.getByRole('heading')).toContainText('Following you');
  await following.getByRole('radio').last().check();
  await say(page, 'read map');
  await expect(following.locator('[data-here]')).toBeVisible();

  await arcade.press('Saves');
  await following.locator('[data-room=R07]').click();
  await arcade.press('Close');
  await say(page, 'inventory');
  await expect(page.getByRole('log')).toContainText(/^(?!.*walk south).*You carry/);
  await following.waitForTimeout(500);
  await following.locator('[data-room=R07]').click();
  await expect(page.getByRole('log')).toContainText('walk south');
});
