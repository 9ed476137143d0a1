import { once } from 'node:events';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { folderFor, rosterFile } from '../../main/storage/players';
import { FIRST_PLAYER } from '../../renderer/core/players';
import { ask } from '../drive/ask';
import { launchBuilt } from '../drive/launch';
import { releasedSample } from '../drive/samples';
import { Failure } from '../failure';

const FILES = ['dragon-boom.json', 'heros-quest.json', 'magical-arena.json'];
const LONGEST_LIFE_MS = 300;

/** Returns how many restores were reported as done. */
async function restoreUntilKilled(page: Page): Promise<number> {
  for (let restored = 0; ; restored++) {
    const answer = await ask(page, ['restoreBackup']).catch(() => null);
    if (!answer) return restored;
    if (answer.problem) throw new Failure(answer.problem);
  }
}

/** Returns how many players there are besides the first, each of whom must have all that the first to be restored has. */
function wholePlayersIn(dataFolder: string): number {
  const textOf = (...names: string[]): string => readFileSync(path.join(dataFolder, ...names), 'utf8');
  const { players } = rosterFile.format.decode(textOf(rosterFile.path)).value;
  const restored = players.filter(({ id }) => id !== FIRST_PLAYER);
  for (const { id } of restored)
    for (const file of FILES)
      if (textOf(folderFor(id), file) !== textOf(folderFor(FIRST_PLAYER + 1), file))
        throw new Failure(`Restored player ${id} lost their ${file}.`);
  return restored.length;
}

/** Kills the app while it restores one backup again and again. Returns how many players that made. */
export async function soakRestores(electron: string, kills: number): Promise<number> {
  const dataFolder = mkdtempSync(path.join(tmpdir(), 'soak '));
  for (const file of FILES) writeFileSync(path.join(dataFolder, file), releasedSample(file, 3));
  let least = 0;
  for (let life = 0; life <= kills; life++) {
    const app = await launchBuilt(electron, dataFolder);
    const ended = once(app.process, 'exit');
    let restoring = Promise.resolve(0);
    try {
      await app.page.getByRole('button', { name: 'Records' }).waitFor();
      await app.electron?.evaluate(
        ({ dialog }, filePath) => {
          dialog.showSaveDialog = async () => ({ canceled: false, filePath });
          dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [filePath] });
        },
        path.join(dataFolder, 'soak.dragon'),
      );
      if (life === 0) await ask(app.page, ['backUp', FIRST_PLAYER]);
      // Once with no kill, so that there is something to lose, and the kill does not fall while its code is loading.
      await ask(app.page, ['restoreBackup']);
      const found = wholePlayersIn(dataFolder);
      if (found <= least) throw new Failure(`Only ${found} of ${least + 1} restored players are left.`);
      least = found;
      if (life === kills) break;
      restoring = restoreUntilKilled(app.page);
      await Promise.race([restoring, setTimeout(Math.random() * LONGEST_LIFE_MS)]);
    } finally {
      app.process.kill('SIGKILL');
      await ended;
    }
    least += await restoring;
  }
  // The killed app's other processes may still be writing there, and only this form looks again when it retries.
  await rm(dataFolder, { recursive: true, force: true, maxRetries: 10 });
  return least;
}
