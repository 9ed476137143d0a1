import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { launchBuilt } from '../drive/launch';
import { tour, tourFiles } from '../drive/tour';
import { Failure } from '../failure';
import { readyElectron } from '../setup/runtime';
import { buildApp, projectRoot } from '../setup/tools';

const IN_THE_DOCS = [
  'hall-hoard',
  'records-veteran-hoard',
  'calendar',
  'boom-round',
  'boom-road',
  'thief-puzzle',
  'thief-map',
  'quest-match',
  'journey-fight',
  'arena-fight',
  'ascent-fight',
];
const ANIMATIONS_MS = 1300;

/** With no arguments, remakes the docs' pictures. With "1024x600", and a text size if wanted, takes every screen into dist. */
export async function run([size, textSize = '100']: string[]): Promise<void> {
  const [width, height] = (size ?? '1280x720').split('x').map(Number);
  if (!width || !height) throw new Failure('Usage: npm run screenshots -- [<width>x<height> [<text size>]]');
  const folder = size
    ? path.join(projectRoot, 'dist', 'screenshots', `${size}-${textSize}`)
    : path.join(projectRoot, 'docs', 'images');
  const electron = readyElectron();
  buildApp();

  const dataFolder = mkdtempSync(path.join(tmpdir(), 'screenshots '));
  for (const [name, text] of Object.entries(tourFiles({ textSize: Number(textSize) })))
    writeFileSync(path.join(dataFolder, name), text);
  const app = await launchBuilt(electron, dataFolder);
  try {
    await (await app.electron?.browserWindow(app.page))?.evaluate(
      (window, to) => window.setContentSize(to.width, to.height),
      { width, height },
    );
    await tour(app.page, async (name, page = app.page) => {
      if (!size && !IN_THE_DOCS.includes(name)) return;
      await page.mouse.move(0, 0);
      await page.waitForTimeout(ANIMATIONS_MS);
      if (!size) await page.locator('.toast').first().waitFor({ state: 'detached' });
      await page.screenshot({ path: path.join(folder, `${name}.jpg`), quality: 88 });
    });
  } finally {
    await app.quit();
    rmSync(dataFolder, { recursive: true, force: true, maxRetries: 10 });
  }
  console.log(folder);
}
