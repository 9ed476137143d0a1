import { lstat, rm } from 'node:fs/promises';
import path from 'node:path';
import { DAYS_FOLDER } from './storage/days';
import { PLAYERS_FOLDER, SAVES_FOLDER } from './storage/players';
import { STAGED } from './worlds/copies';
import { canTravel } from './worlds/file-names';
import { namesIn } from './worlds/folder';
import type { Shelves } from './worlds/shelves';

/** A file of ours, one of electron-store's, or the folder of a player who was being restored. */
const HALF_WRITTEN = /\.\d+\.tmp$|\.json\.tmp-[\da-f]+$|^[\da-f-]{36}\.tmp$/;
/** The data folder's other folders are Chromium's. */
const OUR_FOLDERS = [PLAYERS_FOLDER, SAVES_FOLDER, DAYS_FOLDER];
/** Where the second release unpacked an archive to read it. */
const OLD_IMPORT = /^dragon-arcade-[a-z\d]{6}$/i;

async function isFromBefore(place: string, time: number): Promise<boolean> {
  return ((await lstat(place).catch(() => null))?.mtimeMs ?? Infinity) < time;
}

async function removeIfOlder(place: string, time: number): Promise<void> {
  if (await isFromBefore(place, time)) await rm(place, { recursive: true, force: true }).catch(() => {});
}

async function sweepFolder(folder: string, time: number, subfolders?: string[]): Promise<void> {
  for (const name of await namesIn(folder)) {
    const place = path.join(folder, name);
    if (HALF_WRITTEN.test(name)) await removeIfOlder(place, time);
    else if (subfolders?.includes(name) ?? !name.includes('.')) await sweepFolder(place, time);
  }
}

/** Deletes the temporary files that a kill has left. Any that has changed `since` a time may be in use, and stays. */
export async function sweep(dataFolder: string, tempFolder: string, shelves: Shelves, since: number): Promise<void> {
  await sweepFolder(dataFolder, since, OUR_FOLDERS);

  for (const name of (await namesIn(tempFolder)).filter((each) => OLD_IMPORT.test(each))) {
    const folder = path.join(tempFolder, name);
    const files = await namesIn(folder);
    if (files.length > 0 && files.every(canTravel)) await removeIfOlder(folder, since);
  }

  const isStaged = (copy: string): boolean => copy.endsWith(STAGED);
  if (!(await shelves.copies.list()).some(isStaged)) return;
  // Only spares, since an archive could once give its copy such a name.
  await shelves.inTurn(async () => {
    for (const copy of (await shelves.spareCopies()).filter(isStaged))
      if (await isFromBefore(shelves.copies.folderOf(copy), since)) await shelves.copies.delete(copy).catch(() => {});
  });
}
