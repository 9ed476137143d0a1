import { existsSync } from 'node:fs';
import path from 'node:path';
import { chromium, expect, test } from '@playwright/test';
import { LONE_PLAYER } from '../../renderer/core/players';
import { shoot } from '../../renderer/games/dragon-boom/common/rules/board';
import { BoomPlayer } from '../../scripts/drive/boom-player';
import { press } from '../../scripts/drive/hand';
import { projectRoot } from '../../scripts/setup/tools';
import { RETURNING_PLAYER } from './support/boom';

const CHROMIUM = '/usr/bin/chromium';

/** The colour of each cell's balloon in a screenshot of the board, as a letter. */
async function coloursIn([png, size]) {
  const image = await createImageBitmap(new Blob([png]));
  const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
  canvas.drawImage(image, 0, 0);
  return Array.from({ length: size * size }, (_, cell) => {
    const [x, y] = [(cell % size) + 0.72, Math.floor(cell / size) + 0.33].map(
      (cells) => (0.15 + (0.7 * cells) / size) * image.width,
    );
    const [red, green, blue] = canvas.getImageData(x, y, 1, 1).data;
    if (red > 150) return green > 120 ? 'Y' : 'R';
    if (blue > 160) return 'B';
    return green > 110 ? 'G' : null;
  });
}

test('the scene draws and plays under WebGL, as it does for most players, and outlasts a lost context', async () => {
  test.skip(!existsSync(CHROMIUM), 'Needs Chromium, which has WebGL where Electron under Xvfb has none');
  test.slow();
  const browser = await chromium.launch({
    executablePath: CHROMIUM,
    // Only the scene needs the emulated GPU, which is slow to draw the rest of the page.
    args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-gpu-compositing'],
  });
  const page = await browser.newPage({ viewport: { width: 1024, height: 600 } });
  await page
    .context()
    .route('**/*', (route) =>
      route.fulfill({ path: path.join(projectRoot, 'out', 'renderer', new URL(route.request().url()).pathname) }),
    );
  await page.addInitScript(
    ({ documents, roster }) => {
      const answers = { readRoster: roster, takeStartUpProblems: [], readDays: { months: {}, problems: [] } };
      const ask = async (request, _player, name) =>
        answers[request] ?? { value: documents[name] ?? null, problem: null };
      window.arcade = { ask, listen: () => () => {} };
    },
    { documents: { dragonBoom: RETURNING_PLAYER, settings: { relaxedClock: true } }, roster: LONE_PLAYER },
  );

  await page.goto('https://arcade.invalid/index.html#dragon-boom');
  await press(page, 'Against the clock', 'Easy');
  const player = await BoomPlayer.atTheBoard(page);
  expect(await page.locator('canvas').evaluate((canvas) => canvas.getContext('webgl') !== null)).toBe(true);
  const seen = async () =>
    page.evaluate(coloursIn, [new Uint8Array(await page.getByRole('application').screenshot()), 4]);
  await expect.poll(seen).toEqual(player.board.balloons);

  await player.fire(player.solution.slice(0, 2));
  await page.screenshot({ path: test.info().outputPath('webgl.png') });

  await page
    .locator('canvas')
    .evaluate((canvas) => canvas.getContext('webgl').getExtension('WEBGL_lose_context').loseContext());
  await expect(page.getByRole('dialog', { name: 'Paused' })).toBeVisible();
  const stoppedAt = await page.locator('.boom-clock').textContent();
  await page.waitForTimeout(1500);
  await expect(page.locator('.boom-clock')).toHaveText(stoppedAt);
  await press(page, 'Resume');
  await BoomPlayer.atTheBoard(page);
  const left = player.solution.slice(0, 2).reduce((board, slot) => shoot(board, slot).board, player.board);
  await expect
    .poll(async () => (await seen()).map((colour, cell) => left.balloons[cell] && colour))
    .toEqual(left.balloons);
  await player.fire(player.solution.slice(2));
  await expect(page.getByRole('heading', { name: 'Board cleared!' })).toBeVisible();
  await browser.close();
});
