import { readdirSync, rmSync } from 'node:fs';
import { TOURS, walk } from '../../scripts/drive/tour';
import { expect, HALF_SCALE, test } from './support/arcade';
import { sampleButtons, stopPlaying } from './support/button-samples';
import { checkStop } from './support/check-stop';
import { DOUBLES } from './support/doubles';
import { startTour } from './support/touring';

test.use({ fullScale: true });

/** What is on show, without the times, the passing toasts and the tooltip, which differ from run to run. */
const wordsOnShow = () => {
  const page = document.body.cloneNode(true);
  for (const passing of page.querySelectorAll('.toasts, .tooltip')) passing.remove();
  return page.textContent.replace(/\d\d:\d\d|\d+\.\d s/g, '#');
};

async function startSeededTour(arcade, tour, settings = {}, ...switches) {
  for (const name of readdirSync(arcade.dataFolder))
    rmSync(`${arcade.dataFolder}/${name}`, { recursive: true, maxRetries: 10 });
  const page = await startTour(arcade, tour, settings, ...switches);
  await page.evaluate(() => {
    let seeds = 0;
    const real = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = (numbers) => (numbers.length === 1 ? numbers.fill(++seeds) : real(numbers));
  });
  return page;
}

for (const tour of TOURS) {
  test(`${tour.name}: every screen can be used at the smallest size, only buttons made for fast play act twice, and doubled presses lead to the same screens`, async ({
    arcade,
  }) => {
    test.setTimeout(400_000);
    const [seen, sample] = [new Map(), { fastButtons: new Set(), kindsTried: new Set() }];
    await walk(tour, await startSeededTour(arcade, tour), async (name, page = arcade.page) => {
      await Promise.all([checkStop(page, name, 100), page.waitForTimeout(400)]);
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
    await walk(tour, await startSeededTour(arcade, tour, {}, HALF_SCALE), visit, async (button) => {
      await button.waitFor();
      await stopPlaying(arcade.page);
      await ways[presses++ % ways.length](button);
    });
  });

  test(`${tour.name}: every screen can be used at the smallest size and 200% text, under a contrast theme`, async ({
    arcade,
  }) => {
    test.setTimeout(300_000);
    const mainPage = await startSeededTour(arcade, tour, { textSize: 200 });
    await mainPage.emulateMedia({ forcedColors: 'active' });
    await walk(tour, mainPage, (name, page = mainPage) => checkStop(page, name, 200));
  });
}
