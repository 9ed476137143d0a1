import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { Failure } from '../failure';
import { CARRIER, installCondaRuntime } from './conda-runtime';
import { projectRoot } from './tools';

const electronPackage = path.join(projectRoot, 'node_modules', 'electron');
const fallbackFolder = path.join(projectRoot, '.runtime', 'electron');
const fallback = path.join(fallbackFolder, 'electron');

function officialRuntime(): string | null {
  const pointer = path.join(electronPackage, 'path.txt');
  if (!existsSync(pointer)) return null;
  const executable = path.join(electronPackage, 'dist', readFileSync(pointer, 'utf8'));
  return existsSync(executable) ? executable : null;
}

function fetchRuntime(): string {
  console.error('Downloading Electron…');
  const download = spawnSync(process.execPath, [path.join(electronPackage, 'install.js')], { encoding: 'utf8' });
  const official = officialRuntime();
  if (official) return official;

  const cause = download.stderr.split('\n').find((line) => line.includes('Error')) ?? 'no reason given';
  if (process.platform !== 'linux' || process.arch !== 'x64') {
    throw new Failure(
      `Electron could not be downloaded (${cause}). Connect to the internet, or set ELECTRON_MIRROR to a mirror, and try again.`,
    );
  }
  console.error(`Electron's own download failed (${cause}). Trying conda-forge…`);
  installCondaRuntime(fallbackFolder);
  return fallback;
}

function checkLinuxDesktop(executable: string): void {
  const linked = spawnSync('ldd', [executable], { encoding: 'utf8' }).stdout ?? '';
  const missing = [...linked.matchAll(/(\S+) => not found/g)].map(([, library]) => library);
  if (missing.length > 0) {
    throw new Failure(
      `Electron needs ${missing.join(', ')}. On Debian or Ubuntu:\n  sudo apt-get install libgtk-3-0 libnss3 libasound2 libgbm1`,
    );
  }
  if (!process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
    throw new Failure(
      'There is no display to open a window on. Run this from a desktop, or install Xvfb (sudo apt-get install xvfb xauth) and put "xvfb-run -a" before the command.',
    );
  }
}

/** The path of an Electron, fetched if need be. */
export function findElectron(): string {
  const executable = officialRuntime() ?? (existsSync(fallback) ? fallback : fetchRuntime());
  if (executable === fallback) {
    console.error(
      `Using Electron ${CARRIER.electron} from conda-forge. Delete .runtime to try the official one again.`,
    );
  }
  return executable;
}

/** The path of an Electron that can open a window here. */
export function readyElectron(): string {
  const executable = findElectron();
  if (process.platform === 'linux') checkLinuxDesktop(executable);
  return executable;
}

/** Chromium refuses to start its sandbox as root; everyone else keeps it. */
export const sandboxSwitches: string[] = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
