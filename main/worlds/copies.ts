import { mkdir, rm, rmdir, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import stubborn from 'stubborn-fs';
import { isAFileName } from '../../renderer/games/jewel-thief/contract';
import { PATIENCE } from '../storage/disk';
import { type Contents, isAFolder, namesIn } from './folder';

/** Ends the name of a copy that is still being unpacked. */
export const STAGED = '.tmp';

/** A copy goes by `<ID>/<digest>/<name>` on every system. The name is its archive's, and stands in for a title. */
export function isACopy(copy: string): boolean {
  const name = /^[\da-f]{16}\/[\da-f]{8}\/(.+)$/s.exec(copy)?.[1];
  return name !== undefined && isAFileName(name);
}

export function copyCalled(id: string, digest: string, name: string): string {
  const isUsable = isAFileName(name + STAGED) && isAFileName(name) && !name.endsWith(STAGED);
  return [id, digest, isUsable ? name : 'A shared world'].join('/');
}

export function partsOf(copy: string): { id: string; digest: string; name: string } {
  const [id = '', digest = '', name = ''] = copy.split('/');
  return { id, digest, name };
}

/** The copy that a path names, whichever data folder and system it was written for. */
export function copyAtTheEndOf(folder: string): string | null {
  const copy = folder.split(/[\\/]/).slice(-3).join('/');
  return isACopy(copy) ? copy : null;
}

/** The shared worlds that have been unpacked into the data folder. */
export class Copies {
  readonly #home: string;

  constructor(dataFolder: string) {
    this.#home = path.join(dataFolder, 'shared');
  }

  folderOf(copy: string): string {
    return path.join(this.#home, ...copy.split('/'));
  }

  async list(): Promise<string[]> {
    let found = [''];
    for (let depth = 0; depth < 3; depth++) {
      const below = found.map(async (above) =>
        (await namesIn(this.folderOf(above))).map((name) => path.posix.join(above, name)),
      );
      found = (await Promise.all(below)).flat();
    }
    const copies = found.filter(isACopy);
    const areFolders = await Promise.all(copies.map((copy) => isAFolder(this.folderOf(copy))));
    return copies.filter((_, place) => areFolders[place]);
  }

  /** Whole or not at all. A copy that is there already is left alone, since a player may have edited it. */
  async unpack(copy: string, contents: Contents): Promise<void> {
    if (await isAFolder(this.folderOf(copy))) return;
    const staged = this.folderOf(copy + STAGED);
    try {
      await rm(staged, { recursive: true, force: true });
      await mkdir(staged, { recursive: true });
      for (const [name, bytes] of contents) await writeFile(path.join(staged, name), bytes, { flush: true });
      await stubborn.retry.rename(PATIENCE)(staged, this.folderOf(copy));
    } catch (error) {
      await this.delete(copy + STAGED).catch(() => {});
      throw error;
    }
  }

  async bytesIn(copy: string): Promise<number> {
    const folder = this.folderOf(copy);
    const found = await Promise.all(
      (await namesIn(folder)).map((name) => stat(path.join(folder, name)).catch(() => null)),
    );
    return found.reduce((sum, stats) => sum + (stats?.size ?? 0), 0);
  }

  /** With the two folders above it, if that leaves them empty. */
  async delete(copy: string): Promise<void> {
    const folder = this.folderOf(copy);
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
    for (const above of ['..', path.join('..', '..')]) await rmdir(path.join(folder, above)).catch(() => {});
  }
}
