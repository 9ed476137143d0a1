import { isUtf8 } from 'node:buffer';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import { strToU8, zipSync } from 'fflate';
import { type Entry, openPromise, type ZipFile } from 'yauzl';
import { NewerFormat } from '../../renderer/core/formats';
import { addTo } from '../../renderer/core/lists';
import { LIMITS, type WorldFiles } from '../../renderer/games/jewel-thief/contract';
import { reasonFor, replaceFile } from '../storage/disk';
import { decodeText } from '../storage/text';
import { digestOf, type Edition, MANIFEST, manifestFormat } from './edition';
import { candidatesFor, canTravel, isAPicture } from './file-names';
import { type Contents, MEGABYTE, readContents } from './folder';

/** Why an archive cannot be used, in a player's words. */
export class ArchiveFault extends Error {}

export interface Archive {
  contents: Contents;
  /** Null for a plain zip, or an archive from before editions were stated. */
  edition: Edition | null;
}

const MANIFEST_BYTES = 4096;

/** Throws unless these could be the files of one archive. */
export function checkFiles(files: { name: string; size: number }[]): void {
  for (const { name, size } of files) {
    const limit = isAPicture(name) ? LIMITS.imageMegabytes : LIMITS.fileMegabytes;
    if (size > limit * MEGABYTE) throw new ArchiveFault(`${name} is larger than the limit of ${limit} MB`);
  }
  if (files.length > LIMITS.archiveFiles) throw new ArchiveFault(`it has more than ${LIMITS.archiveFiles} files`);
  if (files.reduce((sum, { size }) => sum + size, 0) > LIMITS.archiveMegabytes * MEGABYTE)
    throw new ArchiveFault(`its files come to more than the limit of ${LIMITS.archiveMegabytes} MB`);
  if (new Set(files.map(({ name }) => name.toLowerCase())).size < files.length)
    throw new ArchiveFault('two of its files have the same name');
}

/** The entries of the one world in an archive, at its top or one folder down. */
async function entriesOfTheWorld(zip: ZipFile): Promise<Entry[]> {
  if (zip.entryCount > LIMITS.archiveFiles + 1) throw new ArchiveFault(`it has more than ${LIMITS.archiveFiles} files`);
  const byFolder = new Map<string, Entry[]>();
  for await (const entry of zip.eachEntry()) {
    const { dir } = path.posix.parse(entry.fileName);
    const isWanted = canTravel(nameOf(entry)) || nameOf(entry) === MANIFEST;
    if (isWanted && !dir.includes('/') && !entry.fileName.endsWith('/')) addTo(byFolder, dir, entry);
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

async function bytesOf(zip: ZipFile, entry: Entry): Promise<Buffer> {
  if (entry.isEncrypted()) throw new ArchiveFault('it is locked with a password');
  const bytes = await buffer(await zip.openReadStreamPromise(entry));
  if (crc32(bytes) !== entry.crc32) throw new ArchiveFault(`${nameOf(entry)} is damaged. Ask for another copy`);
  return bytes;
}

async function editionIn(zip: ZipFile, manifest: Entry, contents: Contents): Promise<Edition> {
  const text = manifest.uncompressedSize > MANIFEST_BYTES ? '' : decodeText(await bytesOf(zip, manifest));
  try {
    return { ...manifestFormat.decode(text).value, digest: digestOf(contents) };
  } catch (error) {
    throw new ArchiveFault(
      error instanceof NewerFormat
        ? 'it comes from a newer Dragon Arcade. Update the game to open it'
        : `${MANIFEST} is damaged. Ask for another copy`,
    );
  }
}

/** Reads a stranger's file. The sizes that it states are checked before anything is unpacked, and then held to. */
export async function readArchive(file: string): Promise<Archive> {
  let zip: ZipFile | undefined;
  try {
    zip = await openPromise(file, { autoClose: false, validateEntrySizes: true });
    const all = await entriesOfTheWorld(zip);
    const manifest = all.find((entry) => nameOf(entry) === MANIFEST);
    const entries = all.filter((entry) => nameOf(entry) !== MANIFEST);
    checkFiles(entries.map((entry) => ({ name: nameOf(entry), size: entry.uncompressedSize })));
    const contents: Contents = new Map();
    for (const entry of entries) contents.set(nameOf(entry), await bytesOf(zip, entry));
    return { contents, edition: manifest ? await editionIn(zip, manifest, contents) : null };
  } catch (error) {
    if (error instanceof ArchiveFault) throw error;
    const isOfTheDisk = (error as NodeJS.ErrnoException).syscall !== undefined;
    throw new ArchiveFault(isOfTheDisk ? reasonFor(error) : 'it is not a sound zip file. Ask for another copy');
  } finally {
    zip?.close();
  }
}

export async function writeArchive(file: string, contents: Contents, { identity, number }: Edition): Promise<void> {
  // Pictures are packed already.
  const packed = [...contents].map(([name, bytes]) => [name, [bytes, { level: isAPicture(name) ? 0 : 6 }]]);
  const manifest = strToU8(manifestFormat.encode({ identity, number }));
  await replaceFile(file, zipSync({ ...Object.fromEntries(packed), [MANIFEST]: manifest }));
}

/** A failure in a player's words. */
export const faultIn = (error: unknown): string => (error instanceof ArchiveFault ? error.message : reasonFor(error));

export const refusalOf = (file: string, error: unknown): string =>
  `${path.basename(file)} could not be opened: ${faultIn(error)}.`;

/** An archive's world, or why there is none. Nothing is written to disk. */
export function readSharedWorld(file: string): Promise<WorldFiles | string> {
  return readArchive(file).then(
    ({ contents }) => readContents(contents),
    (error) => refusalOf(file, error),
  );
}
