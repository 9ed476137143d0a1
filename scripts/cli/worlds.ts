import { stat } from 'node:fs/promises';
import { readSharedWorld } from '../../main/worlds/archive';
import { isAnArchive } from '../../main/worlds/archive-names';
import { readWorldFolder } from '../../main/worlds/folder';
import type { WorldFiles } from '../../renderer/games/jewel-thief/contract';
import { Failure } from '../failure';
import { printable } from './command';

export async function isAnArchiveFile(place: string): Promise<boolean> {
  return isAnArchive(place) && !(await stat(place).catch(() => null))?.isDirectory();
}

/** The files of the world in a folder or an archive. */
export async function readWorldAt(place: string): Promise<WorldFiles> {
  const files = (await isAnArchiveFile(place)) ? await readSharedWorld(place) : await readWorldFolder(place);
  if (typeof files === 'string') throw new Failure(printable(files));
  return files;
}
