import { mkdtempSync, rmSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Failure } from '../failure';
import { CARRIER } from './conda-runtime';
import { findElectron } from './runtime';
import { buildApp, projectRoot, runTool } from './tools';

const UNPACKED: Partial<Record<NodeJS.Platform, { folder: string; executable: string }>> = {
  win32: { folder: 'win-unpacked', executable: 'Dragon Arcade.exe' },
  linux: { folder: 'linux-unpacked', executable: 'dragon-arcade' },
};

/** Builds the unpacked app for this system, from the installer's configuration, and returns its executable. */
export function packApp(): string {
  const runtime = path.dirname(findElectron());
  const isFallback = path.basename(path.dirname(runtime)) === '.runtime';
  buildApp();
  runTool(
    'electron-builder',
    ['--dir', ...(isFallback ? [`-c.electronDist=${runtime}`, `-c.electronVersion=${CARRIER.electron}`] : [])],
    {},
    'stderr',
  );
  const unpacked = UNPACKED[process.platform];
  if (!unpacked) throw new Failure('The app is packed under dist, but only Windows and Linux builds can be driven.');
  return path.join(projectRoot, 'dist', unpacked.folder, unpacked.executable);
}

/** Lends a packed app that stands where a player's might: far from any node_modules, under an awkward name. */
export async function withPackedCopy<T>(use: (executable: string) => T | Promise<T>): Promise<T> {
  const executable = packApp();
  const scratch = mkdtempSync(path.join(tmpdir(), 'Jeux d’été '));
  try {
    await cp(path.dirname(executable), path.join(scratch, 'Dragon Arcade'), {
      recursive: true,
      verbatimSymlinks: true,
    });
    return await use(path.join(scratch, 'Dragon Arcade', path.basename(executable)));
  } finally {
    rmSync(scratch, { recursive: true, force: true, maxRetries: 10 });
  }
}
