import { readFile, stat } from 'node:fs/promises';
import path from 'node:path';
import type { Written } from '../../renderer/core/requests';
import { type PackingList, summarise } from '../../renderer/games/jewel-thief/contract';
import { checkFiles, writeArchive } from './archive';
import { type Edition, editionAfter } from './edition';
import { canTravel, picturesCalled } from './file-names';
import { type Contents, namesIn, readWorldFolder, worldFolderIn } from './folder';
import type { Shelf } from './shelf';
import { ARCHIVE_FAULTS, ArchiveFault, SHELF_TEXT } from './text';

/** The files that a world uses, and the names of the others in its folder. */
export interface Parcel {
  contents: Contents;
  leftOut: string[];
}

/** Those of the names that are files which an archive may carry. Throws if together they pass its limits. */
export async function readToPack(folder: string, names: string[]): Promise<Contents> {
  const found = await Promise.all(
    names.filter(canTravel).map(async (name) => ({ name, stats: await stat(path.join(folder, name)) })),
  );
  const files = found.filter(({ stats }) => stats.isFile()).map(({ name, stats }) => ({ name, size: stats.size }));
  checkFiles(files);
  const contents: Contents = new Map();
  for (const { name } of files) contents.set(name.normalize('NFC'), await readFile(path.join(folder, name)));
  return contents;
}

/** Or why the world cannot be shared. */
export async function parcelOf(chosen: string): Promise<Parcel | string> {
  try {
    const folder = await worldFolderIn(chosen);
    const { firstError, filesRead, pictureNames } = await summarise(await readWorldFolder(folder));
    if (firstError) throw new ArchiveFault(ARCHIVE_FAULTS.hasErrors(firstError));
    const names = (await namesIn(folder)).sort();
    const contents = await readToPack(folder, [...filesRead, ...picturesCalled(pictureNames, names).sort()]);
    return { contents, leftOut: names.filter((name) => !contents.has(name.normalize('NFC'))) };
  } catch (error) {
    return SHELF_TEXT.notShared(error);
  }
}

export function packingListOf({ contents, leftOut }: Parcel, last: Edition | null): PackingList {
  return {
    files: [...contents].map(([name, { length }]) => ({ name, bytes: length })),
    leftOut,
    edition: editionAfter(last, contents).number,
    wasSharedBefore: last !== null,
  };
}

/** The edition is stored first, so that no two archives that differ are ever given one number. */
export async function shareWorld(
  shelf: Shelf,
  id: string,
  { contents }: Parcel,
  last: Edition | null,
  file: string,
): Promise<Written> {
  const [before, edition] = [shelf.world(id).edition, editionAfter(last, contents)];
  // A data folder that takes no writes must not stop an author from getting their world out.
  await shelf.change(id, { edition });
  try {
    await writeArchive(file, contents, edition);
    return { problem: null };
  } catch (error) {
    await shelf.change(id, { edition: before });
    return { problem: SHELF_TEXT.notShared(error) };
  }
}
