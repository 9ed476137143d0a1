import { setTimeout } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { at, range } from '../../renderer/core/lists';
import { burstBy, usefulShots } from '../../renderer/games/dragon-boom/common/rules/board';
import { boardOf, encodeBoard } from '../../renderer/games/dragon-boom/common/rules/board-code';
import type { Board } from '../../renderer/games/dragon-boom/common/rules/board-parts';
import { dealBoard } from '../../renderer/games/dragon-boom/common/rules/deal';
import type { Slot } from '../../renderer/games/dragon-boom/common/rules/ring';
import { fewestShots } from '../../renderer/games/dragon-boom/common/rules/solver';
import { PROGRESS } from '../../renderer/games/dragon-boom/contract';
import { ROAD } from '../../renderer/games/dragon-boom/modes/lantern-road/rules/road';
import { press } from '../drive/hand';
import { arrivedAt, openOnMap } from '../drive/road';
import { tourFiles } from '../drive/tour';
import { type Figures, median, msTaken, repeated } from './measure';
import type { Rig } from './rig';

/** A quick player's glance at the board, before asking. */
const GLANCE_MS = 300;
const HARD_BOARDS = 2000;

const TIME_THE_HINT = `window.hintMs = new Promise((resolve) => addEventListener('keydown', ({ timeStamp }) => {
  const status = document.querySelector('[role=status]');
  const check = () => /green ring|Undo \\d/.test(status.textContent) && resolve(performance.now() - timeStamp);
  new MutationObserver(check).observe(status, { subtree: true, childList: true, characterData: true });
}, { once: true, capture: true })); null`;

/** The biggest bursts, which on most boards lead to a dead end, and so to the longest search. */
function greedyShots(board: Board): Slot[] {
  const [best] = usefulShots(board).sort((a, b) => burstBy(b.shot).length - burstBy(a.shot).length);
  return best ? [best.shot.slot, ...greedyShots(best.board)] : [];
}

async function timeAHint(page: Page): Promise<number> {
  await setTimeout(GLANCE_MS);
  await page.evaluate(TIME_THE_HINT);
  await page.keyboard.press('h');
  return page.evaluate<number>('hintMs');
}

/** From the key to the words, on every board of the road: a shot short of the habit's end, and then from the start. */
export function hints(rig: Rig): Promise<Figures> {
  const progress = arrivedAt(ROAD.length);
  for (const { number, code } of ROAD)
    progress.road.attempts[number] = { code, undone: [], shown: false, shots: greedyShots(boardOf(code)).slice(0, -1) };
  const files = { ...tourFiles({ reducedMotion: true }), [PROGRESS.file]: PROGRESS.format.encode(progress) };

  return rig.arcade(
    async ({ app: { page } }) => {
      await press(page, 'Dragon Boom');
      const times: number[] = [];
      for (const board of ROAD) {
        await openOnMap(page, board);
        times.push(await timeAHint(page));
        await page.keyboard.press('r');
        times.push(await timeAHint(page));
        await press(page, 'Back to the map');
      }
      return { hintMs: median(times), slowestHintMs: Math.max(...times) };
    },
    { files },
  );
}

/** Finds the Hard board whose par takes longest, and times the app's own worker on it, from cold. */
export async function hardPar(rig: Rig): Promise<Figures> {
  const boards = range(HARD_BOARDS).map((seed) => dealBoard('hard', seed).board);
  const times = await repeated(HARD_BOARDS, (seed) => msTaken(() => fewestShots(at(boards, seed))));
  const slowest = at(boards, times.indexOf(Math.max(...times)));
  const slowestHardParMs = await rig.arcade(
    async ({ app: { page } }) => {
      await press(page, 'Dragon Boom', 'Against the clock', 'Enter a code');
      await page.getByLabel('Board code').fill(encodeBoard(slowest));
      return msTaken(async () => {
        await page.keyboard.press('Enter');
        await page.locator('.facts', { hasText: /Par\d/ }).waitFor();
      });
    },
    { files: { [PROGRESS.file]: PROGRESS.format.encode(arrivedAt(1)) } },
  );
  return { hardParMs: median(times), slowestHardParMs };
}
