import { isUtf8 } from 'node:buffer';
import { mkdir, readdir, readFile, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import { zipSync } from 'fflate';
import { type Entry, openPromise, type ZipFile } from 'yauzl';
import { isAFileName, LIMITS } from '../../renderer/games/jewel-thief/contract';
import { reasonFor, replaceFile } from '../storage/disk';
import { candidatesFor, isAPicture, isAWorldFile } from './file-names';
import { MEGABYTE, worldFolderIn } from './folder';

/** Why an archive cannot be used, in a player's words. */
export class ArchiveFault extends Error {}

/** A world's files by their names, with no folders. */
export type Contents = Map<string, Uint8Array>;

/** No name passes that Windows would refuse, or take for a device or a path. */
const isOurs = (name: string): boolean =>
  (isAWorldFile(name) || isAPicture(name)) && !name.startsWith('.') && isAFileName(name);

function checkSizes(files: { name: string; size: number }[]): void {
  for (const { name, size } of files) {
    const limit = isAPicture(name) ? LIMITS.imageMegabytes : LIMITS.fileMegabytes;
    if (size > limit * MEGABYTE) throw new ArchiveFault(`${name} is larger than the limit of ${limit} MB`);
  }
  if (files.length > LIMITS.archiveFiles) throw new ArchiveFault(`it has more than ${LIMITS.archiveFiles} files`);
  if (files.reduce((sum, { size }) => sum + size, 0) > LIMITS.archiveMegabytes * MEGABYTE)
    throw new ArchiveFault(`its files come to more than the limit of ${LIMITS.archiveMegabytes} MB`);
}

/** The entries of the one world in an archive, at its top or one folder down. */
async function entriesOfTheWorld(zip: ZipFile): Promise<Entry[]> {
  if (zip.entryCount > LIMITS.archiveFiles) throw new ArchiveFault(`it has more than ${LIMITS.archiveFiles} files`);
  const byFolder = new Map<string, Entry[]>();
  for await (const entry of zip.eachEntry()) {
    const { dir } = path.posix.parse(entry.fileName);
    if (dir.includes('/') || entry.fileName.endsWith('/') || !isOurs(nameOf(entry))) continue;
    byFolder.set(dir, [...(byFolder.get(dir) ?? []), entry]);
  }
  const worlds = [...byFolder].filter(([, entries]) => candidatesFor('rooms', entries.map(nameOf)).length > 0);
  const [only, another] = worlds.some(([dir]) => dir === '') ? worlds.filter(([dir]) => dir === '') : worlds;
  if (!only) throw new ArchiveFault('it has no Room.txt in it');
  if (another) throw new ArchiveFault('it holds more than one world. Unzip it, and open the folder of each');
  return only[1];
}

/** macOS writes names as UTF-8 without saying so, and with their accents apart. */
function nameOf({ fileName, fileNameRaw }: Entry): string {
  return path.win32.basename(isUtf8(fileNameRaw) ? fileNameRaw.toString() : fileName).normalize('NFC');
}

/** Reads a stranger's file. The sizes that it states are checked before anything is unpacked, and then held to. */
export async function readArchive(file: string): Promise<Contents> {
  let zip: ZipFile | undefined;
  try {
    zip = await openPromise(file, { autoClose: false, validateEntrySizes: true });
    const entries = await entriesOfTheWorld(zip);
    checkSizes(entries.map((entry) => ({ name: nameOf(entry), size: entry.uncompressedSize })));
    if (new Set(entries.map((entry) => nameOf(entry).toLowerCase())).size < entries.length)
      throw new ArchiveFault('two of its files have the same name');

    const contents: Contents = new Map();
    for (const entry of entries) {
      if (entry.isEncrypted()) throw new ArchiveFault('it is locked with a password');
      const bytes = await buffer(await zip.openReadStreamPromise(entry));
      if (crc32(bytes) !== entry.crc32) throw new ArchiveFault(`${nameOf(entry)} is damaged. Ask for another copy`);
      contents.set(nameOf(entry), bytes);
    }
    return contents;
  } catch (error) {
    if (error instanceof ArchiveFault) throw error;
    const isOfTheDisk = (error as NodeJS.ErrnoException).syscall !== undefined;
    throw new ArchiveFault(isOfTheDisk ? reasonFor(error) : 'it is not a sound zip file. Ask for another copy');
  } finally {
    zip?.close();
  }
}

/** Into a folder that does not exist yet, or is empty. */
export async function unpack(contents: Contents, folder: string): Promise<void> {
  await mkdir(folder, { recursive: true });
  for (const [name, bytes] of contents) await writeFile(path.join(folder, name), bytes);
}

/** Packs a world's own files, and nothing else that lies in its folder. */
export async function writeArchive(folder: string, file: string): Promise<void> {
  try {
    const home = await worldFolderIn(folder);
    const found = await Promise.all(
      (await readdir(home)).filter(isOurs).map(async (name) => ({ name, stats: await stat(path.join(home, name)) })),
    );
    const files = found.filter(({ stats }) => stats.isFile()).map(({ name, stats }) => ({ name, size: stats.size }));
    checkSizes(files);
    const packed = files.map(async ({ name }) => {
      // Pictures are packed already.
      const level = isAPicture(name) ? 0 : 6;
      return [name, [await readFile(path.join(home, name)), { level }]];
    });
    await replaceFile(file, zipSync(Object.fromEntries(await Promise.all(packed))));
  } catch (error) {
    throw error instanceof ArchiveFault ? error : new ArchiveFault(reasonFor(error));
  }
}
