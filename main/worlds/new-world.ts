import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { codeOf } from '../storage/disk';

async function freshFolderIn(parent: string): Promise<string> {
  for (let number = 1; ; number++) {
    const folder = path.join(parent, number === 1 ? 'My Heist' : `My Heist ${number}`);
    try {
      await mkdir(folder);
      return folder;
    } catch (error) {
      if (codeOf(error) !== 'EEXIST') throw error;
    }
  }
}

/** Always into a new folder, so nothing is overwritten; and file by file, since `cp` cannot read the app's archive. */
export async function copyStarter(starter: string, parent: string): Promise<string> {
  const folder = await freshFolderIn(parent);
  for (const name of await readdir(starter))
    await writeFile(path.join(folder, name), await readFile(path.join(starter, name)));
  return folder;
}
