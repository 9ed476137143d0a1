import { readdir, readFile, stat } from 'node:fs/promises';
import path from 'node:path';
import {
  FILE_NAMES,
  type FileFailure,
  type FileKind,
  LIMITS,
  type WorldFiles,
} from '../../renderer/games/jewel-thief/contract';
import { codeOf } from '../storage/disk';
import { decoded } from './decoding';
import { candidatesFor, FILE_KINDS, namesakesOf, otherTextsAmong, picturesAmong, picturesCalled } from './file-names';
import { FILE_TEXT } from './text';

export const MEGABYTE = 2 ** 20;
/** Enough of a text to tell whether it holds records. */
const SAMPLE_LENGTH = 8000;

export const namesIn = (folder: string): Promise<string[]> => readdir(folder).catch(() => []);
const hasRooms = async (folder: string): Promise<boolean> => candidatesFor('rooms', await namesIn(folder)).length > 0;

export const isAFolder = async (place: string): Promise<boolean> =>
  Boolean((await stat(place).catch(() => null))?.isDirectory());

async function worldsBelow(folder: string): Promise<string[]> {
  // Each is tried as a folder, because a listing gives the type of those in OneDrive as links.
  const subfolders = (await namesIn(folder)).map((name) => path.join(folder, name));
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
    if (!found.isFile()) return { code: 'not-a-file', message: FILE_TEXT.notAFile };
    if (found.size > megabytes * MEGABYTE) return { code: 'too-large', message: FILE_TEXT.tooLarge(megabytes) };
    return await readFile(file);
  } catch (error) {
    return { code: 'unreadable', message: FILE_TEXT.unreadable(error) };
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
    for (const file of documents) passOver(world, file, FILE_TEXT.notPlainText(FILE_NAMES[kind]));
    return;
  }
  for (const file of isNearMiss ? [] : nearMisses) passOver(world, file, FILE_TEXT.outranked(name));

  const contents = twin ? { code: 'twins' as const, message: FILE_TEXT.twins(name, twin) } : await read(name);
  if (!('code' in contents)) {
    world.files[kind] = { name, ...(await decoded(contents)), ...(isNearMiss && { isNearMiss }) };
  } else if (isNearMiss && kind !== 'rooms' && contents.code !== 'unreadable') {
    // It may never have been meant for the world, so it must not stop play.
    passOver(world, name, FILE_TEXT.notRead(contents.message));
  } else world.failures.push({ file: name, ...contents });
}

async function readFiles(names: string[], read: Reader): Promise<WorldFiles> {
  const world: WorldFiles = { files: {}, failures: [] };
  for (const kind of FILE_KINDS) await readInto(world, kind, names, read);
  for (const name of otherTextsAmong(names)) {
    const contents = await read(name);
    if ('code' in contents) continue;
    const { text } = await decoded(contents.subarray(0, SAMPLE_LENGTH));
    world.otherTexts = [...(world.otherTexts ?? []), { name, text }];
  }
  const pictures = picturesAmong(names);
  return pictures.length > 0 ? { ...world, pictures } : world;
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
    const message = FILE_TEXT.noFolder(codeOf(error) === 'ENOTDIR', error);
    return { files: {}, failures: [{ file: FILE_NAMES.rooms, code: 'no-folder', message }] };
  }

  const world = await readFiles(names, (name) => readWithin(path.join(folder, name), LIMITS.fileMegabytes));
  const several = candidatesFor('rooms', names).length > 0 ? [] : await worldsBelow(folder);
  if (several[0]) {
    const message = FILE_TEXT.severalWorlds(several.length, path.basename(several[0]));
    passOver(world, FILE_NAMES.rooms, message);
  }
  return world;
}

/** The author's picture of a floor, a room or an ending, or the cover; or why it cannot be shown; or null when there is none. */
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
  ours.push(...otherTextsAmong(names ?? []));
  const stats = await Promise.all(ours.map((name) => stat(path.join(folder, name)).catch(() => null)));
  return JSON.stringify([
    path.relative(chosen, folder),
    names && [...ours, ...picturesAmong(names)],
    stats.map((found) => [found?.mtimeMs, found?.size]),
  ]);
}
