import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Tour } from '../drive/guide';
import { launchBuilt } from '../drive/launch';
import { TOURS, tourFiles, walk } from '../drive/tour';
import { Failure } from '../failure';
import { readyElectron } from '../setup/runtime';
import { buildApp, projectRoot } from '../setup/tools';

const IN_THE_DOCS = [
  'hall-hoard',
  'records-veteran-hoard',
  'calendar',
  'boom-round',
  'boom-road',
  'boom-easel',
  'thief-workshop',
  'thief-puzzle',
  'thief-map',
  'night-job',
  'quest-match',
  'journey-fight',
  'arena-fight',
  'ascent-fight',
];
const ANIMATIONS_MS = 1300;

const USAGE = `Usage: npm run screenshots -- [<tour>…] [<width>x<height> [<text size>]]
The tours are ${TOURS.map(({ name }) => name).join(', ')}.`;

interface Shoot {
  electron: string;
  folder: string;
  size: { width: number; height: number };
  textSize: number;
  isForTheDocs: boolean;
}

async function photograph(tour: Tour, { electron, folder, size, textSize, isForTheDocs }: Shoot): Promise<void> {
  const dataFolder = mkdtempSync(path.join(tmpdir(), 'screenshots '));
  for (const [name, text] of Object.entries({ ...tourFiles({ textSize }), ...tour.files }))
    writeFileSync(path.join(dataFolder, name), text);
  const app = await launchBuilt(electron, dataFolder);
  try {
    await app.page.getByRole('main').waitFor();
    await (await app.electron?.browserWindow(app.page))?.evaluate(
      (window, to) => window.setContentSize(to.width, to.height),
      size,
    );
    await walk(tour, app.page, async (name, page = app.page) => {
      if (isForTheDocs && !IN_THE_DOCS.includes(name)) return;
      await page.mouse.move(0, 0);
      await page.waitForTimeout(ANIMATIONS_MS);
      if (isForTheDocs) await page.locator('.toast:not(.waiting)').first().waitFor({ state: 'detached' });
      await page.screenshot({ path: path.join(folder, `${name}.jpg`), quality: 88 });
    });
  } finally {
    await app.quit();
    rmSync(dataFolder, { recursive: true, force: true, maxRetries: 10 });
  }
}

/**
 * Remakes the docs' pictures. With "1024x600", and a text size if wanted, it takes every screen into dist instead.
 * With the names of tours, it walks only those.
 */
export async function run(args: string[]): Promise<void> {
  const named = TOURS.filter(({ name }) => args.includes(name));
  const [size, textSize = '100', ...others] = args.filter((arg) => !named.some(({ name }) => name === arg));
  const [width, height] = (size ?? '1280x720').split('x').map(Number);
  if (!width || !height || !Number(textSize) || others.length > 0) throw new Failure(USAGE);
  const folder = size
    ? path.join(projectRoot, 'dist', 'screenshots', `${size}-${textSize}`)
    : path.join(projectRoot, 'docs', 'images');
  const electron = readyElectron();
  buildApp();

  const shoot = { electron, folder, size: { width, height }, textSize: Number(textSize), isForTheDocs: !size };
  for (const tour of named.length > 0 ? named : TOURS) await photograph(tour, shoot);
  console.log(folder);
}
