import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { FILE_NAMES, freeName, isAFileName, type WorldTexts } from '../../renderer/games/jewel-thief/contract';
import { codeOf } from '../storage/disk';
import { FILE_KINDS, picturesAmong } from './file-names';
import { namesIn, worldFolderIn } from './folder';
import { SHELF_TEXT } from './text';

const LONGEST_NAME = 50;

/** As much of a title as Windows allows in a folder's name. */
function folderNameFor(title: string): string {
  const words = title.replace(/[<>:"/\\|?*\p{C}\s]+/gu, ' ');
  const name = [...words]
    .slice(0, LONGEST_NAME)
    .join('')
    .replace(/^[. ]+|[. ]+$/g, '');
  return isAFileName(name) ? name : SHELF_TEXT.newFolder;
}

async function freshFolderIn(parent: string, name: string): Promise<string> {
  const taken = await namesIn(parent);
  for (;;) {
    const free = freeName(name, taken);
    try {
      await mkdir(path.join(parent, free));
      return path.join(parent, free);
    } catch (error) {
      if (codeOf(error) !== 'EEXIST') throw error;
      taken.push(free);
    }
  }
}

/** Always in a new folder, so nothing is overwritten. Pictures go file by file, since `cp` cannot read the app's archive. */
export async function makeWorld(
  parent: string,
  title: string,
  texts: WorldTexts,
  picturesIn: string | null,
): Promise<string> {
  const folder = await freshFolderIn(parent, folderNameFor(title));
  try {
    for (const kind of FILE_KINDS) {
      const text = texts[kind];
      if (text !== undefined) await writeFile(path.join(folder, FILE_NAMES[kind]), text, { flush: true });
    }
    const from = picturesIn && (await worldFolderIn(picturesIn));
    if (from)
      for (const name of picturesAmong(await namesIn(from)))
        await writeFile(path.join(folder, name), await readFile(path.join(from, name)));
    return folder;
  } catch (error) {
    await rm(folder, { recursive: true, force: true }).catch(() => {});
    throw error;
  }
}
