import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import stubborn from 'stubborn-fs';
import type { Written } from '../../renderer/core/requests';
import { type AddedWorld, isAFileName, summarise, type WorldFiles } from '../../renderer/games/jewel-thief/contract';
import { reasonFor } from '../storage/disk';
import { ArchiveFault, type Contents, readArchive, unpack, writeArchive } from './archive';
import { readWorldFolder } from './folder';
import type { KnownWorlds } from './known-worlds';

function refusalOf(file: string, error: unknown): string {
  return `${path.basename(file)} could not be opened: ${error instanceof ArchiveFault ? error.message : reasonFor(error)}.`;
}

async function filesIn(contents: Contents): Promise<WorldFiles> {
  const folder = await mkdtemp(path.join(tmpdir(), 'dragon-arcade-'));
  try {
    await unpack(contents, folder);
    return await readWorldFolder(folder);
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** An archive's world, or why there is none. Nothing is left on disk. */
export async function readSharedWorld(file: string): Promise<WorldFiles | string> {
  return readArchive(file)
    .then(filesIn)
    .catch((error) => refusalOf(file, error));
}

/** Whole or not at all. A copy that is there already is left alone, since the player may have edited it. */
async function unpackOnce(contents: Contents, folder: string): Promise<void> {
  if (existsSync(folder)) return;
  const staged = `${folder}.tmp`;
  await unpack(contents, staged);
  await stubborn.retry.rename({ timeout: 1500 })(staged, folder);
}

function digestOf(contents: Contents): string {
  const hash = createHash('sha256');
  for (const [name, bytes] of contents) hash.update(name).update(bytes);
  return hash.digest('hex').slice(0, 8);
}

/** Unpacks an archive under `home`, and puts it on the shelf. Each version has a folder of its own, and none is deleted. */
export async function addArchive(known: KnownWorlds, home: string, file: string): Promise<AddedWorld> {
  try {
    const contents = await readArchive(file);
    const summary = await summarise(await filesIn(contents));
    if (summary.firstError) throw new ArchiveFault(`its world cannot be played. ${summary.firstError}`);
    // The folder's name stands in for a title.
    const name = isAFileName(path.parse(file).name) ? path.parse(file).name : 'A shared world';
    return await known.addShared(summary, async (id) => {
      const folder = path.join(home, id, digestOf(contents), name);
      await unpackOnce(contents, folder);
      return folder;
    });
  } catch (error) {
    return { entry: null, problem: refusalOf(file, error) };
  }
}

export async function shareWorld(folder: string, file: string): Promise<Written> {
  const failure = (reason: string): Written => ({ problem: `The world could not be shared: ${reason}.` });
  const { firstError } = await summarise(await readWorldFolder(folder));
  if (firstError) return failure(`it cannot be played. ${firstError}`);
  return writeArchive(folder, file).then(
    () => ({ problem: null }),
    (error: ArchiveFault) => failure(error.message),
  );
}
