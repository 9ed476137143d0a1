import { rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { app } from 'electron';

function takesNewFiles(folder: string): boolean {
  const probe = path.join(folder, `probe.${process.pid}.tmp`);
  try {
    writeFileSync(probe, '');
  } catch {
    return false;
  }
  try {
    rmSync(probe);
  } catch {
    // A virus scanner may have it open, and an empty file does no harm.
  }
  return true;
}

/**
 * The lock is a file in the data folder, and Electron gives the same answer whether another copy holds it or it cannot
 * be made at all. In the second case the game must still open.
 */
export function isAlreadyRunning(): boolean {
  return !app.requestSingleInstanceLock() && takesNewFiles(app.getPath('userData'));
}
