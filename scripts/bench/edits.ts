import { setTimeout } from 'node:timers/promises';
import type { Page } from '@playwright/test';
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

async function msToShow(page: Page, key: string): Promise<number> {
  await setTimeout(BETWEEN_MS);
  await page.evaluate(WATCH);
  await page.keyboard.press(key);
  return page.evaluate<number>('window.shown');
}

/** Each round adds a room, renames it, puts a thing in it, undoes that, and deletes the room. */
export function editsShown(rig: Rig): Promise<Figures> {
  const files = planted(rig.scratchPath('Edited'), gridWorld(ROOMS));
  return rig.arcade(
    async ({ app: { page } }) => {
      await press(page, 'Master Jewel Thief', 'Workshop for Edited');
      await page.locator('.thief-verdict.winnable').waitFor();
      const rounds = await repeated(ROUNDS, async () => {
        const addRoomMs = await msToShow(page, 'Shift+ArrowUp');
        await page.keyboard.press('Enter');
        const typeLetterMs = await msToShow(page, 'x');
        await page.keyboard.press('Escape');
        const addThingMs = await msToShow(page, '3');
        const undoMs = await msToShow(page, 'Control+z');
        return { addRoomMs, typeLetterMs, addThingMs, undoMs, deleteRoomMs: await msToShow(page, 'Delete') };
      });
      const names = Object.keys(rounds[0] ?? {}) as (keyof (typeof rounds)[number])[];
      const medians = Object.fromEntries(names.map((name) => [name, median(rounds.map((round) => round[name]))]));
      return {
        ...medians,
        editShownMs: Math.max(...Object.values(medians)),
        worstEditMs: Math.max(...rounds.flatMap(Object.values)),
      };
    },
    { files },
  );
}
