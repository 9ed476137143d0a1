import { shoot } from '../../renderer/games/dragon-boom/common/rules/board';
import { BoomPlayer } from '../../scripts/drive/boom-player';
import { rest } from '../../scripts/drive/hand';
import { BOOM_TOUR } from '../../scripts/drive/tours/dragon-boom';
import { expect, test } from './support/arcade';
import { covered } from './support/clipping';
import { BUTTONS, connectAPad } from './support/gamepad';
import { steadyHand } from './support/steady-hand';
import { say } from './support/thief';
import { startTour } from './support/touring';

test.use({ fullScale: true });

test('a click on the scenery leaves the keyboard with the board', async ({ arcade }) => {
  const page = await startTour(arcade, {});
  await arcade.press('Dragon Boom', /^Board 1,/);
  await BoomPlayer.atTheBoard(page);
  for (const scenery of [page.locator('.boom-dragon'), page.getByRole('heading', { level: 1 })]) {
    await rest(page);
    await scenery.click({ force: true });
    await expect(page.getByRole('application')).toBeFocused();
  }
});

test('a tooltip answers the keyboard as it does the pointer', async ({ arcade }) => {
  const page = await arcade.start();
  await arcade.press('Magical Arena');
  await arcade.button('Settings').hover();
  await expect(page.getByRole('tooltip')).toHaveText('Settings');
  await page.keyboard.press('Shift');
  await expect(page.getByRole('tooltip')).toBeHidden();
  await arcade.button('Back to the hall').focus();
  await expect(page.getByRole('tooltip')).toHaveText('Back to the hall');
});

test('a gamepad scrolls a long page, and reads the rule behind a figure', async ({ arcade }) => {
  const page = await startTour(arcade, {}, { textSize: 200 });
  const press = await connectAPad(page);
  const records = await arcade.recordsOf('Magical Arena');
  await expect.poll(() => records.evaluate((page) => page.scrollHeight - page.clientHeight)).toBeGreaterThan(1);
  await press(BUTTONS.down, BUTTONS.down);
  expect(await records.evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(0);
  await press(BUTTONS.up, BUTTONS.up);
  await expect(page.getByRole('radio', { name: 'Magical Arena' })).toBeFocused();

  await arcade.press('Back to the hall', 'Hero’s Quest', 'Take the road');
  await expect(arcade.button('Shoot')).toBeFocused();
  await press(BUTTONS.up);
  await expect(page.locator('.journey-tag :focus')).toHaveCount(1);
  await expect(page.getByRole('tooltip')).toHaveText(await page.locator(':focus').getAttribute('data-tip'));
});

test('a larger text size keeps the focus in view', async ({ arcade }) => {
  const page = await startTour(arcade, {});
  await arcade.press('Settings');
  await page.getByRole('radio', { name: '150%' }).check();
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('radio', { name: '200%' })).toBeFocused();
  await expect(page.getByRole('radio', { name: '200%' })).toBeInViewport({ ratio: 0.9 });
});

test('at 200% text, a trophy won on a board covers nothing, and is still shown', async ({ arcade }) => {
  const page = await startTour(arcade, {}, { textSize: 200 });
  await arcade.press('Dragon Boom', /^Board 1,/);
  const player = await BoomPlayer.atTheBoard(page);
  await player.fire(player.solution);
  await arcade.button('Next board').waitFor();
  await expect.poll(() => page.evaluate(covered)).toEqual([]);
  if (!(await page.locator('.toast.trophy').isVisible())) await arcade.press('Back to the map');
  await expect(page.locator('.toast.trophy')).toBeVisible();
  expect(await page.evaluate(covered)).toEqual([]);
});

test('a warning about one screen is gone on the next, and one about the player’s files stays', async ({ arcade }) => {
  arcade.needsMainProcess = true;
  arcade.write('hoard.json', 'torn');
  const page = await arcade.start();
  await arcade.chooseInDialogs(arcade.scratch);
  await arcade.press('Master Jewel Thief', 'Open a world folder');
  await expect(page.getByRole('alert')).toHaveCount(2);
  await page.waitForTimeout(1100);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('alert')).toHaveText([/hoard.json was damaged/]);
});

test('news of one screen does not follow the player to the next', async ({ arcade }) => {
  const page = await startTour(arcade, {});
  await arcade.press('Master Jewel Thief', 'Take The Harbour Museum off this list');
  await expect(page.getByRole('alert')).toContainText('is in the storeroom');
  await page.keyboard.press('Escape');
  await page.locator('.doors').waitFor();
  // Well before it would have gone by itself.
  await expect(page.getByRole('alert')).toHaveCount(0, { timeout: 1000 });
});

test('under a contrast theme, dialogs are solid, and choices, sliders and bars can be made out', async ({ arcade }) => {
  const page = await startTour(arcade, {});
  await page.emulateMedia({ forcedColors: 'active' });
  const paintOf = (element) => element.evaluate((each) => getComputedStyle(each).background);
  await arcade.press('Settings');
  expect(await paintOf(page.getByRole('dialog'))).toContain('linear-gradient(rgb(0, 0, 0), rgb(0, 0, 0))');
  const labelOf = (name) => page.getByRole('radio', { name }).locator('..');
  expect(await paintOf(labelOf('100%'))).not.toBe(await paintOf(labelOf('125%')));
  const slider = page.getByRole('slider', { name: 'Music' });
  await slider.fill('20');
  const low = await slider.screenshot();
  await slider.fill('90');
  expect((await slider.screenshot()).equals(low)).toBe(false);

  await arcade.press('Done', 'Hero’s Quest', 'A match', 'Begin the match');
  expect(await paintOf(page.locator('.meter.health i').last())).toContain('gradient');
});

test('no doubled or brushed key makes the next hero’s move, and a quick “1, 1” makes both', async ({ arcade }) => {
  const page = await startTour(arcade, {});
  await arcade.press('Hero’s Quest', 'A match');
  for (const seat of [0, 1, 2]) await page.getByRole('radio', { name: 'Person' }).nth(seat).check();
  await page.getByRole('textbox', { name: 'Seed' }).fill('7');
  await arcade.press('Begin the match');
  await page.getByRole('log').waitFor();
  const movesMade = async () => (await page.getByRole('log').locator('p').count()) - 1;
  const pressed = async (gapMs, ...keys) => {
    await rest(page);
    const [hand, before] = [steadyHand(page, gapMs), await movesMade()];
    for (const key of keys) await hand.key(key);
    return (await movesMade()) - before;
  };
  expect(await pressed(140, 'Numpad1', 'Numpad1'), 'doubled').toBe(1);
  expect(await pressed(30, '1', '2'), 'brushed').toBe(1);
  expect(await pressed(300, '1', '1'), 'meant').toBe(2);
});

test('two warnings that find room at the same moment each settle in a place of their own', async ({ arcade }) => {
  for (const game of ['dragon-boom', 'heros-quest']) arcade.write(`${game}.json`, '{ damaged');
  const page = await arcade.start();
  const warnings = page.locator('.toast.warning');
  await expect(warnings).toHaveCount(2);
  await arcade.press('Hero’s Quest', 'A match');
  await expect(arcade.button('Begin the match')).toBeVisible();
  await expect(page.locator('.toast.placed')).toHaveCount(2);
  const overlap = ([a, b]) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const boxes = () => warnings.evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  await expect.poll(async () => overlap(await boxes())).toBe(false);
});

test('a press that was meant for Skip makes no move, when the bots have opened a match', async ({ arcade }) => {
  const page = await startTour(arcade, {}, { reducedMotion: false });
  await arcade.press('Hero’s Quest', 'A match');
  await page.getByRole('radio', { name: 'Easy' }).first().check();
  await page.getByRole('radio', { name: 'Person' }).nth(1).check();
  // The press is made as the turn appears, however late a busy machine delivers it.
  await page.evaluate(() => {
    const changes = new MutationObserver(() => {
      if (!document.querySelector('.quest-actions')) return;
      changes.disconnect();
      window.early = new KeyboardEvent('keydown', { key: '1', code: 'Digit1', bubbles: true, cancelable: true });
    });
    changes.observe(document.body, { subtree: true, childList: true });
  });
  await arcade.press('Begin the match');
  await page.locator('.quest-actions').waitFor();
  await rest(page);
  const moves = page.getByRole('log').locator('p');
  await page.evaluate(() => document.activeElement.dispatchEvent(window.early));
  await rest(page);
  await expect(moves).toHaveCount(2);
  await page.keyboard.press('1');
  await expect(moves).not.toHaveCount(2);
});

test('a warning with no free room hides no control, and once read waits for a screen that has some', async ({
  arcade,
}) => {
  arcade.write('hoard.json', 'torn');
  const page = await startTour(arcade, {});
  const warning = page.locator('.toast.warning');
  await arcade.press('Hero’s Quest', 'A match');
  await arcade.button('Begin the match').waitFor();
  for (const person of await page.getByRole('radio', { name: 'Person' }).all()) await person.check();
  await arcade.press('Begin the match');
  await page.locator('.quest-actions').waitFor();
  await expect(warning).not.toHaveClass(/placed/);
  await expect(warning).toHaveCSS('pointer-events', 'none');
  const controlsUnder = (toast) => {
    const { left, right, top, bottom } = toast.getBoundingClientRect();
    const boxes = [...document.querySelectorAll('main :is(button, input)')].map((each) => each.getBoundingClientRect());
    return boxes.filter((box) => box.left < right && box.right > left && box.top < bottom && box.bottom > top);
  };
  expect(await warning.evaluate(controlsUnder)).toEqual([]);
  await expect(warning).toBeHidden({ timeout: 15_000 });
  expect(await page.evaluate(covered)).toEqual([]);
  await arcade.press('Leave the match', 'Back to the crossroads', 'Dismiss');
  await expect(warning).toHaveCount(0);
});

test('a warning that came before the window had a size finds room once it has one', async ({ arcade }) => {
  arcade.write('hoard.json', 'torn');
  const page = await startTour(arcade, {});
  const warning = page.locator('.toast.warning');
  const widthGiven = () => warning.evaluate(({ style }) => Number.parseFloat(style.width));
  await arcade.press('Hero’s Quest');
  await arcade.button('A match').waitFor();
  await page.setViewportSize({ width: 1, height: 1 });
  await expect.poll(widthGiven).toBeLessThan(10);
  await page.setViewportSize({ width: 1024, height: 600 });
  await expect.poll(widthGiven).toBeGreaterThan(200);
  await expect(warning).toBeInViewport({ ratio: 1 });
  await expect.poll(() => page.evaluate(covered)).toEqual([]);
});

test('a click on the cue under a long reply reads on, and leaves the keyboard with the prompt', async ({ arcade }) => {
  const page = await startTour(arcade, {});
  await arcade.press('Master Jewel Thief', /^The Harbour Museum/);
  await say(page, 'help');
  const scrolled = () => page.getByRole('log').evaluate(({ scrollTop }) => scrollTop);
  await arcade.button('More of the story').hover();
  const before = await scrolled();
  await arcade.button('More of the story').click();
  expect(await scrolled()).toBeGreaterThan(before);
  await expect(page.getByRole('textbox')).toBeFocused();
});

test('a gamepad takes back a slip, passes a board to reach the help, and tries a design', async ({ arcade }) => {
  const page = await startTour(arcade, BOOM_TOUR);
  const press = await connectAPad(page);
  const { back, up, right } = BUTTONS;
  await arcade.press('Dragon Boom', /^Board 3,/);
  const player = await BoomPlayer.atTheBoard(page);
  const { board } = player;
  await player.fire([board.darts.findIndex((dart, slot) => dart && shoot(board, slot).shot.kind === 'mismatch')]);
  await expect(page.getByRole('status')).toContainText('Undo, and try another');
  await press(back);
  await expect(arcade.button('Undo')).toBeFocused();
  await press(up, right);
  await expect(arcade.button('How to play')).toBeFocused();

  await arcade.press('Back to the map', 'Against the clock', 'Designer', 'Paint Crossroads');
  await expect(arcade.button('Try it')).toBeEnabled();
  await press(right, right, right, right);
  await expect(arcade.button('Try it')).toBeFocused();
});
