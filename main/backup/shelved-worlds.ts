import { readdir } from 'node:fs/promises';
import { SAVES_FOLDER } from '../storage/players';
import { checkFiles } from '../worlds/archive';
import { copyCalled, isACopy, partsOf } from '../worlds/copies';
import { canTravel } from '../worlds/file-names';
import { type Contents, isAFolder } from '../worlds/folder';
import { newWorldId } from '../worlds/identity';
import { readToPack } from '../worlds/sharing';
import { nameOf, type Shelf, withoutItsFolder } from '../worlds/shelf';
import { type KnownWorld, shelfFile } from '../worlds/shelf-file';
import { ArchiveFault } from '../worlds/text';
import { BACKUP_FAULTS, BackupFault } from './text';

type Files = Map<string, Uint8Array>;

export const SHELF = `${SAVES_FOLDER}/${shelfFile.path}`;

const encoded = (worlds: KnownWorld[]): Uint8Array => Buffer.from(shelfFile.format.encode(worlds));

/** For a path in a backup such as `shared/<copy>/Room.txt`, if an archive could have held that file. */
export function sharedFileAt(name: string): { copy: string; file: string } | null {
  const [, copy = '', file = ''] = /^shared\/(.+)\/([^/]+)$/s.exec(name) ?? [];
  return isACopy(copy) && canTravel(file) ? { copy, file } : null;
}

function refuse(world: KnownWorld, error: unknown): never {
  throw error instanceof ArchiveFault ? new BackupFault(BACKUP_FAULTS.inWorld(nameOf(world), error.message)) : error;
}

/** The shelf, and the shared worlds that are on it, by their paths in a backup. An author's own folders are not packed. */
export async function packShelf(shelf: Shelf): Promise<Files> {
  if (shelf.isUnread) throw new BackupFault(BACKUP_FAULTS.unreadShelf);
  const files: Files = new Map(shelf.worlds.length > 0 ? [[SHELF, encoded(shelf.worlds)]] : []);
  for (const world of shelf.worlds.filter(({ isShared, isShelved }) => isShared && isShelved)) {
    const folder = shelf.folderOf(world);
    if (!(await isAFolder(folder))) continue;
    const contents = await readToPack(folder, await readdir(folder)).catch((error) => refuse(world, error));
    for (const [name, bytes] of contents) files.set(`shared/${world.folder}/${name}`, bytes);
  }
  return files;
}

function shelfIn(bytes: Uint8Array): KnownWorld[] {
  try {
    return shelfFile.format.decode(new TextDecoder().decode(bytes)).value;
  } catch {
    throw new BackupFault(BACKUP_FAULTS.damagedShelf);
  }
}

/**
 * Parts a backup's files into the player's own and the copies of shared worlds. Each copy gets a new place, and an author's
 * folder is missing until it is found, so that nothing on the shelf can be another player's world.
 */
export function unpackShelf(files: Files): { own: Files; copies: Map<string, Contents> } {
  const own: Files = new Map();
  const packed = new Map<string, Contents>();
  for (const [name, bytes] of files) {
    const shared = sharedFileAt(name);
    if (shared) packed.set(shared.copy, (packed.get(shared.copy) ?? new Map()).set(shared.file, bytes));
    else own.set(name, bytes);
  }

  const copies = new Map<string, Contents>();
  const stored = files.get(SHELF);
  const worlds = (stored ? shelfIn(stored) : []).map((world): KnownWorld => {
    const contents = world.isShared && packed.get(world.folder);
    if (!contents) return withoutItsFolder(world);
    try {
      checkFiles([...contents].map(([name, { length }]) => ({ name, size: length })));
    } catch (error) {
      refuse(world, error);
    }
    // Taken once, so that a shelf which names one world many times cannot fill the disk.
    packed.delete(world.folder);
    const { digest, name } = partsOf(world.folder);
    const folder = copyCalled(newWorldId(), digest, name);
    copies.set(folder, contents);
    return { ...world, folder };
  });
  return { own: stored ? own.set(SHELF, encoded(worlds)) : own, copies };
}
