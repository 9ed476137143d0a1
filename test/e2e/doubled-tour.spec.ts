import { readdirSync, rmSync } from 'node:fs';
import { tour } from '../../scripts/drive/tour';
import { expect, test } from './support/arcade';
import { DOUBLES } from './support/doubles';
import { startTour } from './support/touring';

const MADE_FOR_FAST_PLAY = [
  ...['attack', 'health', 'strength'].flatMap((stat) => [`Less ${stat}`, `More ${stat}`]),
  ...['Next move', 'Next room', 'Previous move', 'Roll', 'The month after', 'The month before'],
  ...['Undo', 'Undo Z', 'Wait', 'Zoom in', 'Zoom out'],
];

/** A Tab that moves no focus. It tells the page that the hand has stopped playing, and spares the tour a rest at every button. */
const stopPlaying = (page) =>
  page.evaluate(() => document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'Tab', bubbles: true })));

/** What is on show, without the times and the passing toasts, which differ from run to run. */
const wordsOnShow = () =>
  document.body.textContent
    .replace(document.querySelector('.toasts').textContent, '')
    .replace(/\d\d:\d\d|\d+\.\d s/g, '#');

/** The same layout in a quarter of the pixels, which these tours never look at. */
const HALF_SCALE = '--force-device-scale-factor=0.5';

async function startSeededTour(arcade) {
  for (const name of readdirSync(arcade.dataFolder))
    rmSync(`${arcade.dataFolder}/${name}`, { recursive: true, maxRetries: 10 });
  const page = await startTour(arcade, {}, HALF_SCALE);
  await page.evaluate(() => {
    let seeds = 0;
    const real = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = (numbers) => (numbers.length === 1 ? numbers.fill(++seeds) : real(numbers));
  });
  return page;
}

/** Doubles each button in front that is not yet in `actsOf`, and notes there the most times that it acted. */
async function doubleEveryButton(page, screen, actsOf) {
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
  const front = (await dialogs.count()) > 0 ? dialogs.last() : page.locator('main');
  const buttons = front.locator('button:enabled:visible:not(.past *)');
  const names = await buttons.evaluateAll((all) => all.map((each) => (each.ariaLabel ?? each.textContent).trim()));
  for (const [place, name] of names.entries()) {
    // Buttons that differ only in a number, such as the days of a month, are one button.
    const kind = name.replace(/\d+/g, '#');
    if (actsOf.has(kind)) continue;
    for (const [way, double] of Object.entries(DOUBLES)) {
      await stopPlaying(page);
      await page.evaluate('window.acts = 0');
      // Nothing acts, so there is nothing to wait for between the presses.
      await double(buttons.nth(place), 0);
      const acts = await page.evaluate('window.acts');
      expect([1, 2], `${name} on ${screen}, by ${way}`).toContain(acts);
      actsOf.set(kind, Math.max(acts, actsOf.get(kind) ?? 0));
    }
  }
  await page.evaluate('window.holding.abort(); window.focusBefore.focus()');
}

test('only buttons made for fast play act twice, and the tour goes the same way with every press doubled', async ({
  arcade,
}) => {
  test.setTimeout(1_800_000);
  const [seen, actsOf] = [new Map(), new Map()];
  await tour(await startSeededTour(arcade), async (name, page = arcade.page) => {
    await page.waitForTimeout(400);
    seen.set(name, await page.evaluate(wordsOnShow));
    await doubleEveryButton(page, name, actsOf);
  });
  expect(actsOf.size).toBeGreaterThan(100);
  expect([...actsOf.keys()].filter((name) => actsOf.get(name) === 2).sort()).toEqual(MADE_FOR_FAST_PLAY.toSorted());

  for (const [way, double] of Object.entries(DOUBLES)) {
    await arcade.quit();
    const visit = (name, page = arcade.page) =>
      expect.poll(() => page.evaluate(wordsOnShow), `${name}, by ${way}`).toBe(seen.get(name));
    await tour(await startSeededTour(arcade), visit, async (button) => {
      await button.waitFor();
      await stopPlaying(arcade.page);
      await double(button);
    });
  }
});
