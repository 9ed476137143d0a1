import { mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Written } from '../../renderer/core/requests';
import { type AddedWorld, faultInName, summarise, type WorldFiles } from '../../renderer/games/jewel-thief/contract';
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

/**
 * Unpacks an archive under `home`, and puts it on the shelf. Each copy has a new folder, and the old one goes only once
 * the list names the new, so a kill at any point leaves a whole world.
 */
export async function addArchive(known: KnownWorlds, home: string, file: string): Promise<AddedWorld> {
  try {
    const contents = await readArchive(file);
    const summary = await summarise(await filesIn(contents));
    if (summary.firstError) throw new ArchiveFault(`its world cannot be played. ${summary.firstError}`);
    // The folder's name stands in for a title.
    const name = faultInName(path.parse(file).name) === null ? path.parse(file).name : 'A shared world';
    const copy = Date.now().toString(36);
    const added = await known.addShared(summary, async (id) => {
      const folder = path.join(home, id, copy, name);
      await unpack(contents, folder);
      return folder;
    });
    if (added.entry && !added.problem) await removeAllBut(path.join(home, added.entry.id), copy);
    return added;
  } catch (error) {
    return { entry: null, problem: refusalOf(file, error) };
  }
}

async function removeAllBut(folder: string, kept: string): Promise<void> {
  for (const name of await readdir(folder))
    if (name !== kept) await rm(path.join(folder, name), { recursive: true, force: true }).catch(() => {});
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
