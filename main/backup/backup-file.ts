import { createHash } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { zipSync } from 'fflate';
import { openPromise, type ZipFile } from 'yauzl';
import * as z from 'zod/mini';
import { jsonFormat, NewerFormat } from '../../renderer/core/formats';
import { type Profile, profileSchema } from '../../renderer/core/players';
import { replaceFile } from '../storage/disk';
import { BACKUP_FAULTS, BackupFault } from './text';

export interface Backup {
  profile: Profile;
  /** By their paths in the backup, which have forward slashes on every system. */
  files: Map<string, Uint8Array>;
}

const MANIFEST = 'backup.json';
const MOST_FILES = 50_000;
const MOST_MEGABYTES = 1000;

/** It lists each file with its SHA-256, so that one which is changed or missing is noticed. */
export const manifestFormat = jsonFormat(z.object({ profile: profileSchema, files: z.record(z.string(), z.string()) }));

const digestOf = (bytes: Uint8Array): string => createHash('sha256').update(bytes).digest('hex');

/** Checked in writing too, so that no backup is made which could not be restored. */
function checkSize(files: number, bytes: number): void {
  if (files > MOST_FILES) throw new BackupFault(BACKUP_FAULTS.tooManyFiles(MOST_FILES));
  if (bytes > MOST_MEGABYTES * 2 ** 20) throw new BackupFault(BACKUP_FAULTS.tooLarge(MOST_MEGABYTES));
}

export async function writeBackupFile(file: string, { profile, files }: Backup): Promise<void> {
  const digests = Object.fromEntries([...files].map(([name, bytes]) => [name, digestOf(bytes)]));
  const all = new Map(files).set(MANIFEST, Buffer.from(manifestFormat.encode({ profile, files: digests })));
  checkSize(
    all.size,
    [...all.values()].reduce((sum, bytes) => sum + bytes.length, 0),
  );
  await replaceFile(file, zipSync(Object.fromEntries(all), { level: 3 }));
}

async function unzipped(file: string): Promise<Map<string, Uint8Array>> {
  let zip: ZipFile | undefined;
  try {
    zip = await openPromise(file, { autoClose: false, validateEntrySizes: true });
    const files = new Map<string, Uint8Array>();
    let bytes = 0;
    for await (const entry of zip.eachEntry()) {
      bytes += entry.uncompressedSize;
      checkSize(zip.entryCount, bytes);
      files.set(entry.fileName, await buffer(await zip.openReadStreamPromise(entry)));
    }
    return files;
  } catch (error) {
    const isOfTheDisk = (error as NodeJS.ErrnoException).syscall !== undefined;
    if (error instanceof BackupFault || isOfTheDisk) throw error;
    throw new BackupFault(BACKUP_FAULTS.noZip);
  } finally {
    zip?.close();
  }
}

function manifestIn(bytes: Uint8Array | undefined): z.infer<typeof manifestFormat.schema> {
  if (!bytes) throw new BackupFault(BACKUP_FAULTS.noBackup);
  try {
    return manifestFormat.decode(new TextDecoder().decode(bytes)).value;
  } catch (error) {
    throw new BackupFault(error instanceof NewerFormat ? BACKUP_FAULTS.newer : BACKUP_FAULTS.damagedManifest);
  }
}

/** Only the files that its manifest lists. `check` sees each before its digest does, and may throw a better reason. */
export async function readBackupFile(file: string, check: (name: string, bytes: Uint8Array) => void): Promise<Backup> {
  const found = await unzipped(file);
  const { profile, files: digests } = manifestIn(found.get(MANIFEST));
  const files = Object.entries(digests).map(([name, digest]) => {
    const bytes = found.get(name);
    if (!bytes) throw new BackupFault(BACKUP_FAULTS.missing(name));
    check(name, bytes);
    if (digestOf(bytes) !== digest) throw new BackupFault(BACKUP_FAULTS.damaged(name));
    return [name, bytes] as const;
  });
  return { profile, files: new Map(files) };
}
