import { execFileSync } from 'node:child_process';
import { setTimeout } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { BoomPlayer } from '../drive/boom-player';
import { press } from '../drive/hand';
import { tourFiles } from '../drive/tour';
import { type Figures, median, repeated } from './measure';
import { megabytesOf, processorSecondsOf } from './processes';
import type { Rig } from './rig';

const ROUNDS = 3;
const SETTLING_MS = 2500;
const SHOT_EVERY_MS = 400;
const IDLE_MS = 5000;
const STILL = { files: tourFiles({ reducedMotion: true }) };

async function framesPerSecond(page: Page, during: () => Promise<unknown>): Promise<number> {
  await page.evaluate(
    'window.counted = { frames: 0, from: performance.now() }; (function count() { counted.frames++; requestAnimationFrame(count); })()',
  );
  await during();
  return page.evaluate('(1000 * counted.frames) / (performance.now() - counted.from)');
}

export async function frames(rig: Rig): Promise<Figures> {
  const pairs = await repeated(ROUNDS, async () => {
    const { fps, canvasPx } = await rig.arcade(async ({ app: { page } }) => {
      await press(page, 'Dragon Boom', 'Against the clock', 'Start', 'Choose a level', 'Hard', 'Start the clock');
      const player = await BoomPlayer.atTheBoard(page);
      const shots = player.solution.slice(0, -1);
      await setTimeout(500);
      const burst = (shot: number): Promise<unknown> =>
        Promise.all([player.fire(shots.slice(shot, shot + 1)), setTimeout(SHOT_EVERY_MS)]);
      return {
        canvasPx: Number(await page.locator('canvas').getAttribute('width')),
        fps: await framesPerSecond(page, () => repeated(shots.length, burst)),
      };
    });
    const emptyFps = await rig.emptyPhaser(async ({ app: { page } }) => {
      await setTimeout(1500);
      return framesPerSecond(page, () => setTimeout(4000));
    }, canvasPx);
    return { fps, emptyFps };
  });
  const [fps, emptyFps] = [median(pairs.map((pair) => pair.fps)), median(pairs.map((pair) => pair.emptyFps))];
  return { fps, emptyFps, frameRatio: fps / emptyFps };
}

/** Counts frames from a key press until the frame's top rail is drawn differently. Nothing else moves there with reduced motion. */
const WATCH_THE_RAIL = `window.framesTaken = new Promise((resolve) => addEventListener('keydown', () => {
  const canvas = document.querySelector('canvas');
  const rail = () => {
    const copy = new OffscreenCanvas(canvas.width, 40).getContext('2d');
    copy.drawImage(canvas, 0, 0);
    return copy.getImageData(0, 0, canvas.width, 40).data.join();
  };
  const before = rail();
  const look = (frame) => requestAnimationFrame(() => (rail() === before ? look(frame + 1) : resolve(frame)));
  look(1);
}, { once: true, capture: true })); null`;

export function keyToReticle(rig: Rig): Promise<Figures> {
  return rig.arcade(async ({ app: { page } }) => {
    await press(page, 'Dragon Boom', 'Against the clock', 'Practice', 'Try it');
    await BoomPlayer.atTheBoard(page);
    const counts = await repeated(10, async (number) => {
      await setTimeout(400);
      await page.evaluate(WATCH_THE_RAIL);
      await page.keyboard.press(number % 2 ? 'ArrowLeft' : 'ArrowRight');
      return page.evaluate<number>('framesTaken');
    });
    return { framesFromKeyToReticle: Math.max(...counts) };
  }, STILL);
}

/** The screens that move by themselves, the hall, and a heist with its map open. */
const BUSY_SCREENS: ((page: Page) => Promise<unknown>)[] = [
  (page) => page.getByRole('main').waitFor(),
  (page) => press(page, 'Dragon Boom', 'Against the clock', 'Practice', 'Try it', 'Show the solution'),
  (page) => press(page, 'Master Jewel Thief', 'Workshop for The Harbour Museum'),
  async (page) => {
    await press(page, 'Master Jewel Thief', 'Begin the heist');
    await Promise.all([page.context().waitForEvent('page'), press(page, /^Map$/)]);
  },
  (page) => press(page, 'Hero’s Quest', 'A match', 'Begin the match', 'Shoot Mage'),
  (page) => press(page, 'Magical Arena', /^Duel/, /^Fight/, 'Run'),
];

async function processorPercentOf(pid: number): Promise<number> {
  const before = processorSecondsOf(pid);
  await setTimeout(IDLE_MS);
  return (100_000 * (processorSecondsOf(pid) - before)) / IDLE_MS;
}

export async function minimised(rig: Rig): Promise<Figures> {
  const shares = await repeated(BUSY_SCREENS.length, (screen) =>
    rig.arcade(async ({ app, pid }) => {
      await BUSY_SCREENS[screen]?.(app.page);
      // An attached debugger keeps a page believing that it can be seen.
      await app.context.browser()?.close();
      execFileSync(
        'xdotool',
        ['search', '--all', '--onlyvisible', '--pid', String(pid), '--name', 'Dragon', 'windowminimize'],
        { timeout: IDLE_MS },
      );
      await setTimeout(2 * SETTLING_MS);
      return median(await repeated(ROUNDS, () => processorPercentOf(pid)));
    }),
  );
  return { minimisedCpuPercent: Math.max(...shares) };
}

async function visitEveryGame(page: Page): Promise<void> {
  await press(page, 'Dragon Boom', 'Against the clock', 'Practice');
  await BoomPlayer.atTheBoard(page);
  await press(page, 'Leave practice', 'Main menu', 'Back to the hall');
  await press(page, 'Master Jewel Thief', 'Begin the heist', 'Back to the worlds', 'Back to the hall');
  await press(page, 'Hero’s Quest', 'Back to the hall', 'Magical Arena', 'Back to the hall');
}

function growthOnce(rig: Rig): Promise<{ early: number; late: number }> {
  return rig.arcade(
    async ({ app: { page, context }, pid }) => {
      const devTools = await context.newCDPSession(page);
      await press(
        page,
        'Dragon Boom',
        'Against the clock',
        'Practice',
        'Try it',
        'Leave practice',
        'Main menu',
        'Back to the hall',
      );
      const megabytesAfter = async (visits: number): Promise<number> => {
        await repeated(visits, () => visitEveryGame(page));
        await devTools.send('HeapProfiler.collectGarbage');
        await setTimeout(2 * SETTLING_MS);
        return megabytesOf(pid);
      };
      return { early: await megabytesAfter(5), late: await megabytesAfter(45) };
    },
    // Clicks wait for animations, which would triple the time taken.
    STILL,
  );
}

export async function memoryGrowth(rig: Rig): Promise<Figures> {
  const runs = await repeated(ROUNDS, () => growthOnce(rig));
  return {
    memoryAfter5Mb: median(runs.map(({ early }) => early)),
    memoryGrowthRatio: median(runs.map(({ early, late }) => late / early)),
  };
}
