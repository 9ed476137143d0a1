import { setTimeout } from 'node:timers/promises';
import type { CDPSession, Page } from '@playwright/test';
import { at } from '../../renderer/core/lists';
import { press } from '../drive/hand';
import { gridWorld } from './grid-world';
import { type Figures, median, repeated } from './measure';
import type { Rig } from './rig';
import { planted } from './tasks';

const ROOMS = 500;
const ROUNDS = 9;
/** A quick author's pace, at which each edit falls on the saving and checking of the last. */
const BETWEEN_MS = 500;

/** Resolves `window.shown` with the time from the next key until a frame with a changed plan has been painted. */
const WATCH = `{
  const plan = () => document.querySelector('.workshop-sheet').textContent;
  const before = plan();
  window.shown = new Promise((resolve) => addEventListener('keydown', function pressed({ key, timeStamp }) {
    if (key === 'Shift' || key === 'Control') return;
    removeEventListener('keydown', pressed, true);
    const look = () => plan() === before ? requestAnimationFrame(look) : setTimeout(() => resolve(performance.now() - timeStamp));
    requestAnimationFrame(look);
  }, true));
  null;
}`;

async function threadMs(devTools: CDPSession): Promise<number> {
  const { metrics } = await devTools.send('Performance.getMetrics');
  return 1000 * (metrics.find(({ name }) => name === 'ThreadTime')?.value ?? Number.NaN);
}

/** By the clock, and by the processor time of the page's thread, which a busy machine stretches far less. */
async function timeToShow(page: Page, devTools: CDPSession, key: string): Promise<{ clock: number; thread: number }> {
  await setTimeout(BETWEEN_MS);
  await page.evaluate(WATCH);
  const before = await threadMs(devTools);
  await page.keyboard.press(key);
  const clock = await page.evaluate<number>('window.shown');
  return { clock, thread: (await threadMs(devTools)) - before };
}

/** Each round adds a room, renames it, puts a thing in it, undoes that, and deletes the room. */
export function editsShown(rig: Rig): Promise<Figures> {
  const files = planted(rig.scratchPath('Edited'), gridWorld(ROOMS));
  return rig.arcade(
    async ({ app: { page, context } }) => {
      const devTools = await context.newCDPSession(page);
      await devTools.send('Performance.enable');
      await press(page, 'Master Jewel Thief', 'Workshop for Edited');
      await page.locator('.thief-verdict.winnable').waitFor();
      const rounds = await repeated(ROUNDS, async () => {
        const times = [await timeToShow(page, devTools, 'Shift+ArrowUp')];
        await page.keyboard.press('Enter');
        times.push(await timeToShow(page, devTools, 'x'));
        await page.keyboard.press('Escape');
        for (const key of ['3', 'Control+z', 'Delete']) times.push(await timeToShow(page, devTools, key));
        return times;
      });
      const slowestKind = (by: 'clock' | 'thread'): number =>
        Math.max(...at(rounds, 0).map((_, kind) => median(rounds.map((round) => at(round, kind)[by]))));
      return { editShownMs: slowestKind('clock'), editThreadMs: slowestKind('thread') };
    },
    { files },
  );
}
