import { readFile } from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';
import { app, screen } from 'electron';
import { everyoneIn, type Roster } from '../../renderer/core/players';
import { bugReport } from '../bug-report';
import { logFile } from '../log';

/** A bug report about this app on this machine. */
export async function bugDetails(roster: Roster): Promise<string> {
  const displays = screen
    .getAllDisplays()
    .map(({ size, scaleFactor }) => `${size.width}×${size.height} at ${scaleFactor}×`);
  const facts = [
    `Dragon Arcade ${app.getVersion()}`,
    `Electron ${process.versions.electron}, Chromium ${process.versions.chrome}`,
    `${os.type()} ${os.release()}, ${os.arch()}, ${Math.round(os.totalmem() / 2 ** 30)} GB, ${app.getLocale()}`,
    `Displays: ${displays.join(', ')}. WebGL: ${app.getGPUFeatureStatus().webgl}`,
  ];
  const home = os.homedir();
  return bugReport(facts, await readFile(logFile(), 'utf8').catch(() => ''), {
    folders: { data: app.getPath('userData'), app: app.getAppPath(), home },
    names: [...everyoneIn(roster).map(({ name }) => name), path.basename(home), os.hostname()],
  });
}
