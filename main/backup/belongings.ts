import { readdir, stat } from 'node:fs/promises';
import path from 'node:path';
import { type Format, NewerFormat } from '../../renderer/core/formats';
import { isAFileName, resumeFormat, saveFormat } from '../../renderer/games/jewel-thief/contract';
import { DAYS_FOLDER, DAYS_KINDS } from '../storage/days';
import { codeOf, realDisk } from '../storage/disk';
import { DOCUMENTS } from '../storage/documents';
import { BELONGINGS, SAVES_FOLDER } from '../storage/players';
import { originalOf } from '../storage/store';
import { shelfFile } from '../worlds/shelf-file';
import { SHELF, sharedFileAt } from './shelved-worlds';
import { BACKUP_FAULTS, BackupFault } from './text';

/** The format of the file at this path in a player's folder. */
function formatAt(parts: string[]): Format<unknown> | undefined {
  const [top, middle, name = ''] = parts;
  if (parts.length === 1) return [...DOCUMENTS.values()].find((file) => file.path === top)?.format;
  if (parts.length !== 3) return undefined;
  if (top === DAYS_FOLDER) return DAYS_KINDS.find((kind) => kind.name === middle)?.format;
  if (top !== SAVES_FOLDER) return undefined;
  return name === 'resume.json' ? resumeFormat : /\.txt$/i.test(name) ? saveFormat : undefined;
}

/** A stored file or one of the store's copies of it, with a path that stays in the folder on any system. */
function isCarried(name: string): boolean {
  const parts = originalOf(name).split('/');
  return parts.every(isAFileName) && formatAt(parts) !== undefined && !name.endsWith('.tmp');
}

async function namesIn(folder: string): Promise<string[]> {
  return readdir(folder).catch((error) => (codeOf(error) === 'ENOENT' ? [] : Promise.reject(error)));
}

/**
 * A player's files as they lie, by their paths in that player's folder. The store's earlier copies go too, so that a
 * damaged file can be mended on the new PC as it could have been here.
 */
export async function belongingsIn(folder: string): Promise<Map<string, Uint8Array>> {
  const files = new Map<string, Uint8Array>();
  const gather = async (name: string): Promise<void> => {
    const file = path.join(folder, name);
    if ((await stat(file)).isDirectory()) for (const inner of await namesIn(file)) await gather(`${name}/${inner}`);
    else if (isCarried(name)) files.set(name, await realDisk.read(file));
  };
  for (const name of await namesIn(folder)) if (BELONGINGS.includes(originalOf(name))) await gather(name);
  return files;
}

/** Throws for a file that only a later version could have written. */
export function checkBelonging(name: string, bytes: Uint8Array): void {
  if (!isCarried(name) && name !== SHELF && !sharedFileAt(name)) throw new BackupFault(BACKUP_FAULTS.unknownFile(name));
  try {
    (name === SHELF ? shelfFile.format : formatAt(name.split('/')))?.decode(new TextDecoder().decode(bytes));
  } catch (error) {
    if (error instanceof NewerFormat) throw new BackupFault(BACKUP_FAULTS.newer);
  }
}
