import { readdir, readFile, stat } from 'node:fs/promises';
import path from 'node:path';
import {
  FILE_NAMES,
  type FileFailure,
  type FileKind,
  LIMITS,
  type WorldFiles,
} from '../../renderer/games/jewel-thief/contract';
import { codeOf, reasonFor } from '../storage/disk';
import { decode } from '../storage/text';
import { candidatesFor, FILE_KINDS, namesakesOf, picturesCalled } from './file-names';

export const MEGABYTE = 2 ** 20;

export const namesIn = (folder: string): Promise<string[]> => readdir(folder).catch(() => []);
const hasRooms = async (folder: string): Promise<boolean> => candidatesFor('rooms', await namesIn(folder)).length > 0;

export const isAFolder = async (place: string): Promise<boolean> =>
  Boolean((await stat(place).catch(() => null))?.isDirectory());

async function worldsBelow(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
  const subfolders = entries.filter((entry) => entry.isDirectory()).map(({ name }) => path.join(folder, name));
  const areWorlds = await Promise.all(subfolders.map(hasRooms));
  return subfolders.filter((_, place) => areWorlds[place]).sort();
}

/** Where the world's files lie: unzipping often puts them one level down. */
export async function worldFolderIn(folder: string): Promise<string> {
  if (await hasRooms(folder)) return folder;
  const [only, another] = await worldsBelow(folder);
  return only && !another ? only : folder;
}

async function readWithin(file: string, megabytes: number): Promise<Buffer | Omit<FileFailure, 'file'>> {
  try {
    const found = await stat(file);
    if (!found.isFile())
      return { code: 'not-a-file', message: 'This is not an ordinary file. Put a text file in its place.' };
    if (found.size > megabytes * MEGABYTE)
      return { code: 'too-large', message: `The file is larger than the limit of ${megabytes} MB. Make it smaller.` };
    return await readFile(file);
  } catch (error) {
    return { code: 'unreadable', message: `The file could not be read: ${reasonFor(error)}. Try again in a moment.` };
  }
}

function passOver(world: WorldFiles, file: string, message: string): void {
  world.passedOver = [...(world.passedOver ?? []), { file, message }];
}

type Reader = (name: string) => Promise<Uint8Array | Omit<FileFailure, 'file'>>;

async function readInto(world: WorldFiles, kind: FileKind, names: string[], read: Reader): Promise<void> {
  const { proper, nearMisses, documents } = namesakesOf(kind, names);
  const isNearMiss = proper.length === 0;
  const [name, twin] = isNearMiss ? nearMisses : proper;
  if (name === undefined) {
    for (const file of documents)
      passOver(
        world,
        file,
        `This file is not plain text, so it is not read. Save it as ${FILE_NAMES[kind]}, or as CSV.`,
      );
    return;
  }
  for (const file of isNearMiss ? [] : nearMisses)
    passOver(world, file, `This file is not read, because ${name} is. Remove or rename one of the two.`);

  const contents = twin
    ? { code: 'twins' as const, message: `Both ${name} and ${twin} could be this file. Rename or remove one.` }
    : await read(name);
  if (!('code' in contents)) {
    const { text, isUnicode } = decode(contents);
    world.files[kind] = { name, text, ...(isNearMiss && { isNearMiss }), ...(!isUnicode && { isNotUnicode: true }) };
  } else if (isNearMiss && kind !== 'rooms' && contents.code !== 'unreadable') {
    // It may never have been meant for the world, so it must not stop play.
    passOver(world, name, `This file is not read. ${contents.message}`);
  } else world.failures.push({ file: name, ...contents });
}

async function readFiles(names: string[], read: Reader): Promise<WorldFiles> {
  const world: WorldFiles = { files: {}, failures: [] };
  for (const kind of FILE_KINDS) await readInto(world, kind, names, read);
  return world;
}

/** A world's files by their names, with no folders. */
export type Contents = Map<string, Uint8Array>;

/** As `readWorldFolder`, for files that are not on disk. */
export function readContents(contents: Contents): Promise<WorldFiles> {
  return readFiles([...contents.keys()], async (name) => contents.get(name) ?? new Uint8Array());
}

/** Reads and decodes a world's files. It never writes, and never throws. */
export async function readWorldFolder(chosen: string): Promise<WorldFiles> {
  const folder = await worldFolderIn(chosen);
  let names: string[];
  try {
    names = await readdir(folder);
  } catch (error) {
    const cause = codeOf(error) === 'ENOTDIR' ? 'it is a file' : reasonFor(error);
    return {
      files: {},
      failures: [
        {
          file: FILE_NAMES.rooms,
          code: 'no-folder',
          message: `The world’s folder could not be read: ${cause}. Choose the folder that holds Room.txt.`,
        },
      ],
    };
  }

  const world = await readFiles(names, (name) => readWithin(path.join(folder, name), LIMITS.fileMegabytes));
  const several = candidatesFor('rooms', names).length > 0 ? [] : await worldsBelow(folder);
  if (several[0]) {
    const message = `The folder holds ${several.length} worlds. Choose one of them, such as ${path.basename(several[0])}.`;
    passOver(world, FILE_NAMES.rooms, message);
  }
  return world;
}

/** The author's picture of a floor or a room, or the cover; or why it cannot be shown; or null when there is none. */
export async function readPicture(chosen: string, floor: string): Promise<Uint8Array | string | null> {
  const folder = await worldFolderIn(chosen);
  const [name] = picturesCalled([floor], await namesIn(folder));
  if (name === undefined) return null;
  const contents = await readWithin(path.join(folder, name), LIMITS.imageMegabytes);
  return 'code' in contents ? `${name}: ${contents.message}` : contents;
}

/** A text that changes whenever one of the world's files does. */
export async function stampOf(chosen: string): Promise<string> {
  const folder = await worldFolderIn(chosen);
  const names = await readdir(folder).catch(() => null);
  const ours = FILE_KINDS.flatMap((kind) => Object.values(namesakesOf(kind, names ?? [])).flat());
  const stats = await Promise.all(ours.map((name) => stat(path.join(folder, name)).catch(() => null)));
  return JSON.stringify([
    path.relative(chosen, folder),
    names && ours,
    stats.map((found) => [found?.mtimeMs, found?.size]),
  ]);
}
