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
import { decodeText } from '../storage/text';

const MEGABYTE = 2 ** 20;
const IMAGE = /\.(png|jpe?g)$/i;

/** Any case will do, and so will the second .txt that Notepad adds when endings are hidden. */
function isNamed(found: string, wanted: string): boolean {
  return [wanted, `${wanted}.txt`].some((name) => name.toLowerCase() === found.toLowerCase());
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

/** Reads and decodes a world's files. It never writes, and never throws. */
export async function readWorldFolder(folder: string): Promise<WorldFiles> {
  const world: WorldFiles = { files: {}, failures: [] };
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

  for (const [kind, wanted] of Object.entries(FILE_NAMES) as [FileKind, string][]) {
    const [name, twin] = names.filter((found) => isNamed(found, wanted)).sort();
    if (name === undefined) continue;
    const contents = twin
      ? { code: 'twins' as const, message: `Both ${name} and ${twin} could be this file. Rename or remove one.` }
      : await readWithin(path.join(folder, name), LIMITS.fileMegabytes);
    if ('code' in contents) world.failures.push({ file: name, ...contents });
    else world.files[kind] = { name, text: decodeText(contents) };
  }
  return world;
}

/** The author's own picture of a floor; or why it cannot be shown; or null when there is none. */
export async function readFloorImage(folder: string, floor: string): Promise<Uint8Array | string | null> {
  const names = await readdir(folder).catch(() => []);
  const name = names.find(
    (found) => IMAGE.test(found) && found.replace(IMAGE, '').toLowerCase() === floor.toLowerCase(),
  );
  if (name === undefined) return null;
  const contents = await readWithin(path.join(folder, name), LIMITS.imageMegabytes);
  return 'code' in contents ? `${name}: ${contents.message}` : contents;
}

/** A text that changes whenever one of the world's files does. */
export async function stampOf(folder: string): Promise<string> {
  const names = await readdir(folder).catch(() => null);
  const ours = (names ?? []).filter((found) => Object.values(FILE_NAMES).some((wanted) => isNamed(found, wanted)));
  const stats = await Promise.all(ours.map((name) => stat(path.join(folder, name)).catch(() => null)));
  return JSON.stringify([names && ours, stats.map((found) => [found?.mtimeMs, found?.size])]);
}
