import { readdirSync, rmSync } from 'node:fs';
import { BoomPlayer } from '../../scripts/drive/boom-player';
import { click, rest } from '../../scripts/drive/hand';
import { tour, tourFiles } from '../../scripts/drive/tour';
import { expect, test } from './support/arcade';
import { openBoom, startRound, wrongShot } from './support/boom';

const GAP_MS = 140;

async function middleOf(button) {
  await button.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await button.boundingBox();
  return [x + width / 2, y + height / 2];
}

const DOUBLES = {
  async 'double-click'(button) {
    const { mouse } = button.page();
    await mouse.move(0, 0);
    await mouse.move(...(await middleOf(button)));
    for (const clickCount of [1, 2]) {
      await mouse.down({ clickCount });
      await mouse.up({ clickCount });
      if (clickCount === 1) await button.page().waitForTimeout(GAP_MS);
    }
  },
  async 'double Enter'(button) {
    const page = button.page();
    await page.keyboard.press('Shift');
    await button.focus();
    await page.keyboard.press('Enter');
    await page.waitForTimeout(GAP_MS);
    await page.keyboard.press('Enter');
  },
};

/** A Tab that moves no focus. It tells the page that the hand has stopped playing, and spares the tour a rest at every button. */
const stopPlaying = (page) =>
  page.evaluate(() => document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'Tab', bubbles: true })));

/** What is on show, without the times and the passing toasts, which differ from run to run. */
const wordsOnShow = () =>
  document.body.textContent
    .replace(document.querySelector('.toasts').textContent, '')
    .replace(/\d\d:\d\d|\d+\.\d s/g, '#');

async function startTour(arcade) {
  for (const name of readdirSync(arcade.dataFolder))
    rmSync(`${arcade.dataFolder}/${name}`, { recursive: true, maxRetries: 10 });
  for (const [name, text] of Object.entries(tourFiles({ reducedMotion: true, relaxedClock: true })))
    arcade.write(name, text);
  const page = await arcade.start();
  await page.evaluate(() => {
    let seeds = 0;
    const real = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = (numbers) => (numbers.length === 1 ? numbers.fill(++seeds) : real(numbers));
  });
  return page;
}

test('the tour goes the same way with every press doubled', async ({ arcade }) => {
  test.setTimeout(900_000);
  const seen = new Map();
  await tour(await startTour(arcade), async (name, page = arcade.page) => {
    await page.waitForTimeout(400);
    seen.set(name, await page.evaluate(wordsOnShow));
  });

  for (const [way, double] of Object.entries(DOUBLES)) {
    await arcade.quit();
    const visit = (name, page = arcade.page) =>
      expect.poll(() => page.evaluate(wordsOnShow), `${name}, by ${way}`).toBe(seen.get(name));
    await tour(await startTour(arcade), visit, async (button) => {
      await button.waitFor();
      await stopPlaying(arcade.page);
      await double(button);
    });
  }
});

test('of all the buttons on the tour’s screens, only those made for fast play act twice', async ({ arcade }) => {
  test.setTimeout(900_000);
  const [tried, actingTwice] = [new Set(), new Set()];
  await tour(await startTour(arcade), async (screen, page = arcade.page) => {
    // Presses that get past the page's guard are counted and go no further, so the tour stays where it is.
    await page.evaluate(() => {
      window.holding = new AbortController();
      const count = (event) => {
        event.stopPropagation();
        window.acts++;
      };
      document.addEventListener('click', count, { capture: true, signal: window.holding.signal });
      window.focusBefore = document.activeElement;
    });
    const dialogs = page.locator('dialog[open]');
    const front = (await dialogs.count()) > 0 ? dialogs.last() : page.getByRole('main');
    for (const button of await front.locator('button:enabled:visible:not(.past *)').all()) {
      const name = await button.evaluate((element) => (element.ariaLabel ?? element.textContent).trim());
      if (tried.has(name)) continue;
      tried.add(name);
      for (const [way, double] of Object.entries(DOUBLES)) {
        await stopPlaying(page);
        await page.evaluate('window.acts = 0');
        await double(button);
        const acts = await page.evaluate('window.acts');
        expect([1, 2], `${name} on ${screen}, by ${way}`).toContain(acts);
        if (acts === 2) actingTwice.add(name);
      }
    }
    await page.evaluate('window.holding.abort(); window.focusBefore.focus()');
  });

  expect(tried.size).toBeGreaterThan(100);
  const steppers = ['attack', 'health', 'strength'].flatMap((stat) => [`Less ${stat}`, `More ${stat}`]);
  expect([...actingTwice].sort()).toEqual(
    [
      ...steppers,
      'Next move',
      'Next room',
      'Previous move',
      'Roll',
      'The month after',
      'The month before',
      'Undo',
      'Undo Z',
      'Wait',
      'Zoom in',
      'Zoom out',
    ].sort(),
  );
});

test('a hand that goes on firing does not sweep past the result', async ({ arcade }) => {
  const page = await openBoom(arcade);
  const player = await startRound(arcade, 'Easy');
  await player.fire(player.solution);
  for (let tap = 0; tap < 8; tap++) await page.keyboard.press('Enter', { delay: 200 });
  await expect(page.getByRole('heading', { name: 'Board cleared!' })).toBeVisible();
  await rest(page);
  await page.keyboard.press('Enter');
  expect((await BoomPlayer.atTheBoard(page)).board).not.toEqual(player.board);
});

test('a result that the keys brought up takes the first click once it has been seen', async ({ arcade }) => {
  const page = await openBoom(arcade);
  const player = await startRound(arcade, 'Easy');
  await player.fire([wrongShot(player.board)]);
  const spot = await middleOf(arcade.button('Continue'));
  for (let tap = 0; tap < 4; tap++) await page.keyboard.press('Enter', { delay: 200 });
  await page.mouse.click(...spot);
  await expect(arcade.button('Main menu')).toBeVisible();
});

test('a triple-click that slips fires no dart, and a doubled Escape or pause key acts once', async ({ arcade }) => {
  const page = await openBoom(arcade);
  const [x, y] = await middleOf(arcade.button('Medium'));
  await page.evaluate(() => {
    window.pressesAdmitted = 0;
    document.addEventListener('mousedown', () => window.pressesAdmitted++, true);
  });
  await rest(page);
  for (const clickCount of [1, 2, 3]) {
    await page.mouse.move(x + 10 * clickCount, y);
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await page.waitForTimeout(240);
  }
  await BoomPlayer.atTheBoard(page);
  expect(await page.evaluate('window.pressesAdmitted')).toBe(1);

  const twice = async (key) => {
    for (const delay of [GAP_MS, GAP_MS]) await page.keyboard.press(key, { delay });
  };
  const titles = page.getByRole('dialog').getByRole('heading', { level: 2 });
  await twice('Escape');
  await expect(titles).toHaveText(['Paused']);
  await page.keyboard.press('F1');
  await expect(titles).toHaveCount(2);
  await twice('Escape');
  await expect(titles).toHaveText(['Paused']);
  await twice('p');
  await expect(titles).toHaveCount(0);
});

test('Roll takes every quick press, and those after the last turn start no new fight', async ({ arcade }) => {
  const page = await arcade.start();
  await arcade.press('Magical Arena', /^Duel/);
  await page.getByLabel('Seed').fill('8');
  await arcade.press(/^Fight/);
  await click(arcade.button('Roll'));
  const spot = await middleOf(arcade.button('Roll'));
  for (let roll = 0; roll < 5; roll++) await page.mouse.click(...spot);
  await expect(page.getByRole('status')).toHaveText('Turn 6');
  for (let roll = 0; roll < 45; roll++) await page.mouse.click(...spot, { delay: 50 });
  await expect(page.getByRole('status')).toHaveText(/wins the match/);
  await expect(page.getByRole('region', { name: 'Log' })).toContainText('Seed 8');
});

test('a hand that taps Enter through a match stops at its summary', async ({ arcade }) => {
  const page = await arcade.start();
  await arcade.press('Hero’s Quest');
  await arcade.button('Begin the match').waitFor();
  for (const person of await page.getByRole('radio', { name: 'Person' }).all()) await person.check();
  await arcade.press('Begin the match');
  while (await page.locator('.quest-actions').isVisible()) await page.keyboard.press('Shift+Enter');
  for (let tap = 0; tap < 12; tap++) await page.keyboard.press('Enter', { delay: 300 });
  await expect(page.getByRole('dialog', { name: /wins!/ })).toBeVisible();
});
