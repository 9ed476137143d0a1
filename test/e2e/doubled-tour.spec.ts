import { readdirSync, rmSync } from 'node:fs';
import { TOURS, walk } from '../../scripts/drive/tour';
import { expect, test } from './support/arcade';
import { DOUBLES } from './support/doubles';
import { startTour } from './support/touring';

/** A Tab that moves no focus. It tells the page that the hand has stopped playing, and spares the tour a rest at every button. */
const stopPlaying = (page) =>
  page.evaluate(() => document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'Tab', bubbles: true })));

/** What is on show, without the times, the passing toasts and the tooltip, which differ from run to run. */
const wordsOnShow = () => {
  const page = document.body.cloneNode(true);
  for (const passing of page.querySelectorAll('.toasts, .tooltip')) passing.remove();
  return page.textContent.replace(/\d\d:\d\d|\d+\.\d s/g, '#');
};

/** The same layout in a quarter of the pixels, which these tours never look at. */
const HALF_SCALE = '--force-device-scale-factor=0.5';

async function startSeededTour(arcade, tour) {
  for (const name of readdirSync(arcade.dataFolder))
    rmSync(`${arcade.dataFolder}/${name}`, { recursive: true, maxRetries: 10 });
  const page = await startTour(arcade, tour, {}, HALF_SCALE);
  await page.evaluate(() => {
    let seeds = 0;
    const real = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = (numbers) => (numbers.length === 1 ? numbers.fill(++seeds) : real(numbers));
  });
  return page;
}

/** A button's kind is its look, whether it is in a dialog, and how it is declared to be used. */
const describeButtons = (buttons) =>
  buttons.map((button) => {
    const use = button.closest('[data-use], dialog')?.dataset.use ?? 'once';
    const kind = [use, button.className, button.closest('dialog') ? 'in a dialog' : ''].join(' ');
    return { name: (button.ariaLabel ?? button.textContent).trim(), isFast: use === 'repeats', kind };
  });

/** Presses that get past the page's guard are counted and go no further, so the tour stays where it is. */
async function timesItActs(button, double) {
  const page = button.page();
  await stopPlaying(page);
  await page.evaluate(() => {
    Object.assign(window, { acts: 0, holding: new AbortController(), focusBefore: document.activeElement });
    const count = (event) => {
      event.stopPropagation();
      window.acts++;
    };
    document.addEventListener('click', count, { capture: true, signal: window.holding.signal });
  });
  // Nothing acts, so there is nothing to wait for between the presses.
  await double(button, 0);
  return page.evaluate('window.holding.abort(); window.focusBefore.focus(); window.acts');
}

/** Notes which buttons in front are made for fast play, and doubles one of each kind that has not been tried. */
async function sampleButtons(page, stop, { fastButtons, kindsTried }) {
  const dialogs = page.locator('dialog[open]');
  const front = (await dialogs.count()) > 0 ? dialogs.last() : page.locator('main');
  const buttons = front.locator('button:enabled:visible:not(.past *)');
  for (const [place, { name, isFast, kind }] of (await buttons.evaluateAll(describeButtons)).entries()) {
    if (isFast) fastButtons.add(name);
    if (kindsTried.has(kind)) continue;
    kindsTried.add(kind);
    for (const [way, double] of Object.entries(DOUBLES))
      expect(await timesItActs(buttons.nth(place), double), `${name} on ${stop}, by ${way}`).toBe(isFast ? 2 : 1);
  }
}

for (const tour of TOURS) {
  test(`${tour.name}: only buttons made for fast play act twice, and doubled presses lead to the same screens`, async ({
    arcade,
  }) => {
    test.setTimeout(400_000);
    const [seen, sample] = [new Map(), { fastButtons: new Set(), kindsTried: new Set() }];
    await walk(tour, await startSeededTour(arcade, tour), async (name, page = arcade.page) => {
      await page.waitForTimeout(400);
      seen.set(name, await page.evaluate(wordsOnShow));
      await sampleButtons(page, name, sample);
    });
    expect(sample.kindsTried.size).toBeGreaterThan(3);
    expect.soft([...sample.fastButtons].sort()).toEqual(tour.madeForFastPlay.toSorted());
    await arcade.quit();

    const ways = Object.values(DOUBLES);
    let presses = 0;
    const visit = (name, page = arcade.page) =>
      expect.poll(() => page.evaluate(wordsOnShow), name).toBe(seen.get(name));
    await walk(tour, await startSeededTour(arcade, tour), visit, async (button) => {
      await button.waitFor();
      await stopPlaying(arcade.page);
      await ways[presses++ % ways.length](button);
    });
  });
}
