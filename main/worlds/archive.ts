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
import { digestOf, type Edition, MANIFEST, manifestFormat } from './edition';
import { candidatesFor, canTravel, isAPicture, otherTextsAmong } from './file-names';
import { type Contents, MEGABYTE, readContents } from './folder';
import { ARCHIVE_FAULTS, ArchiveFault, SHELF_TEXT } from './text';

export interface Archive {
  contents: Contents;
  /** Text files that are not unpacked, but may hold records under the wrong name. */
  otherTexts: Contents;
  /** Null for a plain zip, or an archive from before editions were stated. */
  edition: Edition | null;
}

const MANIFEST_BYTES = 4096;

/** Throws unless these could be the files of one archive. */
export function checkFiles(files: { name: string; size: number }[]): void {
  for (const { name, size } of files) {
    const limit = isAPicture(name) ? LIMITS.imageMegabytes : LIMITS.fileMegabytes;
    if (size > limit * MEGABYTE) throw new ArchiveFault(ARCHIVE_FAULTS.fileTooLarge(name, limit));
  }
  if (files.length > LIMITS.archiveFiles) throw new ArchiveFault(ARCHIVE_FAULTS.tooManyFiles(LIMITS.archiveFiles));
  if (files.reduce((sum, { size }) => sum + size, 0) > LIMITS.archiveMegabytes * MEGABYTE)
    throw new ArchiveFault(ARCHIVE_FAULTS.tooLarge(LIMITS.archiveMegabytes));
  if (new Set(files.map(({ name }) => name.toLowerCase())).size < files.length)
    throw new ArchiveFault(ARCHIVE_FAULTS.twins);
}

/** The entries in the folder of an archive's one world. A world that lies deeper than another is taken for a part of it. */
async function entriesOfTheWorld(zip: ZipFile): Promise<Entry[]> {
  if (zip.entryCount > LIMITS.archiveFiles + 1)
    throw new ArchiveFault(ARCHIVE_FAULTS.tooManyFiles(LIMITS.archiveFiles));
  const byFolder = new Map<string, Entry[]>();
  for await (const entry of zip.eachEntry()) {
    if (!entry.fileName.endsWith('/'))
      addTo(byFolder, path.posix.parse(path.posix.normalize(entry.fileName)).dir, entry);
  }
  const depthOf = (folder: string): number => folder.split('/').filter(Boolean).length;
  const [top, next] = [...byFolder]
    .filter(([, entries]) => candidatesFor('rooms', entries.map(nameOf)).length > 0)
    .map(([folder, entries]) => ({ depth: depthOf(folder), entries }))
    .sort((a, b) => a.depth - b.depth);
  if (!top) throw new ArchiveFault(ARCHIVE_FAULTS.noWorld);
  if (next?.depth === top.depth) throw new ArchiveFault(ARCHIVE_FAULTS.severalWorlds);
  return top.entries;
}

/** macOS writes names as UTF-8 without saying so, and with their accents apart. */
function nameOf({ fileName, fileNameRaw }: Entry): string {
  return path.win32.basename(isUtf8(fileNameRaw) ? fileNameRaw.toString() : fileName).normalize('NFC');
}

async function bytesOf(zip: ZipFile, entry: Entry): Promise<Buffer> {
  if (entry.isEncrypted()) throw new ArchiveFault(ARCHIVE_FAULTS.locked);
  if (!entry.canDecodeFileData()) throw new ArchiveFault(ARCHIVE_FAULTS.compression(entry.compressionMethod));
  const bytes = await buffer(await zip.openReadStreamPromise(entry));
  if (crc32(bytes) !== entry.crc32) throw new ArchiveFault(ARCHIVE_FAULTS.damaged(nameOf(entry)));
  return bytes;
}

async function editionIn(zip: ZipFile, manifest: Entry, contents: Contents): Promise<Edition> {
  const text = manifest.uncompressedSize > MANIFEST_BYTES ? '' : new TextDecoder().decode(await bytesOf(zip, manifest));
  try {
    return { ...manifestFormat.decode(text).value, digest: digestOf(contents) };
  } catch (error) {
    throw new ArchiveFault(error instanceof NewerFormat ? ARCHIVE_FAULTS.newer : ARCHIVE_FAULTS.damaged(MANIFEST));
  }
}

/** One that cannot be read is no reason to refuse the world. */
async function otherTextsIn(zip: ZipFile, entries: Entry[]): Promise<Contents> {
  const small = entries.filter(({ uncompressedSize }) => uncompressedSize <= LIMITS.fileMegabytes * MEGABYTE);
  const byName = new Map(small.map((entry) => [nameOf(entry), entry]));
  const texts: Contents = new Map();
  for (const name of otherTextsAmong([...byName.keys()])) {
    const entry = byName.get(name);
    const bytes = entry && (await bytesOf(zip, entry).catch(() => null));
    if (bytes) texts.set(name, bytes);
  }
  return texts;
}

/** Reads a stranger's file. The sizes that it states are checked before anything is unpacked, and then held to. */
export async function readArchive(file: string): Promise<Archive> {
  let zip: ZipFile | undefined;
  try {
    zip = await openPromise(file, { autoClose: false, validateEntrySizes: true });
    const all = await entriesOfTheWorld(zip);
    const manifest = all.find((entry) => nameOf(entry) === MANIFEST);
    const entries = all.filter((entry) => canTravel(nameOf(entry)));
    checkFiles(entries.map((entry) => ({ name: nameOf(entry), size: entry.uncompressedSize })));
    const contents: Contents = new Map();
    for (const entry of entries) contents.set(nameOf(entry), await bytesOf(zip, entry));
    return {
      contents,
      otherTexts: await otherTextsIn(zip, all),
      edition: manifest ? await editionIn(zip, manifest, contents) : null,
    };
  } catch (error) {
    if (error instanceof ArchiveFault) throw error;
    const isOfTheDisk = (error as NodeJS.ErrnoException).syscall !== undefined;
    throw new ArchiveFault(isOfTheDisk ? reasonFor(error) : ARCHIVE_FAULTS.noZip);
  } finally {
    zip?.close();
  }
}

export async function writeArchive(file: string, contents: Contents, { identity, number }: Edition): Promise<void> {
  // A PNG or a JPEG is packed already.
  const packed = [...contents].map(([name, bytes]) => [name, [bytes, { level: /\.(png|jpe?g)$/i.test(name) ? 0 : 6 }]]);
  const manifest = strToU8(manifestFormat.encode({ identity, number }));
  await replaceFile(file, zipSync({ ...Object.fromEntries(packed), [MANIFEST]: manifest }));
}

export const refusalOf = (file: string, error: unknown): string => SHELF_TEXT.notOpened(path.basename(file), error);

/** An archive's world, or why there is none. Nothing is written to disk. */
export function readSharedWorld(file: string): Promise<WorldFiles | string> {
  return readArchive(file).then(
    ({ contents, otherTexts }) => readContents(new Map([...contents, ...otherTexts])),
    (error) => refusalOf(file, error),
  );
}
