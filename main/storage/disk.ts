import { constants, copyFile, mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import stubborn from 'stubborn-fs';

/** All that the store needs of a file system, so that tests can stand in a failing one. */
export interface Disk {
  read(file: string): Promise<Uint8Array>;
  /** Whole or not at all. */
  replace(file: string, text: string): Promise<void>;
  /** Fails with EEXIST rather than overwrite. */
  copy(from: string, to: string): Promise<void>;
  /** A file, or a folder with all that is in it. */
  remove(file: string): Promise<void>;
  list(folder: string): Promise<string[]>;
}

/** How long to wait for a virus scanner or a sync tool to let go of a file. */
export const PATIENCE = { timeout: 1500 };

export const stagedName = (file: string): string => `${file}.${process.pid}.tmp`;

/** Not through `atomically`, which takes a short write on a filling disk for a whole one, and renames it into place. */
export async function replaceFile(file: string, contents: string | Uint8Array): Promise<void> {
  const staged = stagedName(file);
  try {
    await writeFile(staged, contents, { flush: true });
    await stubborn.retry.rename(PATIENCE)(staged, file);
  } catch (error) {
    await rm(staged, { force: true }).catch(() => {});
    throw error;
  }
}

/** The folder is made only if it turns out to be missing: on Windows, making a drive's root throws. */
async function replaceMakingItsFolder(file: string, text: string): Promise<void> {
  try {
    await replaceFile(file, text);
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') throw error;
    await mkdir(path.dirname(file), { recursive: true });
    await replaceFile(file, text);
  }
}

export const realDisk: Disk = {
  read: (file) => stubborn.retry.readFile(PATIENCE)(file) as Promise<Buffer>,
  replace: replaceMakingItsFolder,
  copy: (from, to) => copyFile(from, to, constants.COPYFILE_EXCL),
  remove: (file) => rm(file, { force: true, recursive: true, maxRetries: 3 }),
  list: (folder) => readdir(folder),
};

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

const REASONS: Record<string, string> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  EROFS: 'the disk is read-only',
  EACCES: 'the file or its folder is read-only or in use',
  EPERM: 'the file or its folder is read-only or in use',
  EBUSY: 'another program is using it',
  EISDIR: 'a folder has its name',
  ENOTDIR: 'a file stands where its folder should be',
  ENOENT: 'it is not there',
};

/** A failure in a player's words. */
export function reasonFor(error: unknown): string {
  return REASONS[codeOf(error) ?? ''] ?? 'the system refused';
}
