import { randomBytes } from 'node:crypto';
import { stat } from 'node:fs/promises';
import path from 'node:path';
import type { Written } from '../../renderer/core/requests';
import {
  type AddedWorld,
  isForeign,
  overlapOf,
  summarise,
  type WorldEntry,
} from '../../renderer/games/jewel-thief/contract';
import type { Store } from '../storage/store';
import { readWorldFolder, stampOf } from './folder';
import { worldIdOf } from './identity';
import { type KnownWorld, unreadWorld, worldsFile } from './worlds-file';

type Traits = Pick<KnownWorld, 'title' | 'author' | 'likeness'>;

const newWorldId = (): string => randomBytes(8).toString('hex');

const isThere = async (folder: string): Promise<boolean> =>
  Boolean((await stat(folder).catch(() => null))?.isDirectory());
const isAt = (world: KnownWorld, folder: string): boolean =>
  world.folder !== '' && worldIdOf(world.folder) === worldIdOf(folder);

/** Whether two are versions of one world. A title and an author vouch for it; without them, the contents must. */
function areVersions(one: Traits, other: Traits): boolean {
  const shared = one.likeness.filter((hash) => other.likeness.includes(hash)).length;
  const isEvidence = shared > 0 && shared >= Math.min(3, one.likeness.length, other.likeness.length);
  const areRivals = (['title', 'author'] as const).some((key) => one[key] && other[key] && one[key] !== other[key]);
  return isEvidence && !areRivals && overlapOf(one.likeness, other.likeness) >= (one.title && other.title ? 0.3 : 0.7);
}

/** The likest first; and of two as like, the one whose folder had this name. */
function versionsOf(traits: Traits, among: KnownWorld[], folder = ''): KnownWorld[] {
  const nearness = (world: KnownWorld): number =>
    overlapOf(world.likeness, traits.likeness) + (path.basename(world.folder) === path.basename(folder) ? 0.01 : 0);
  return among.filter((world) => areVersions(world, traits)).sort((a, b) => nearness(b) - nearness(a));
}

/** Up to date with its files. A folder that is gone, or in the middle of an edit, keeps what was last known of it. */
async function refreshed(world: KnownWorld): Promise<KnownWorld> {
  const stamp = await stampOf(world.folder);
  if (stamp === world.stamp || !(await isThere(world.folder))) return world;
  const { firstError, ...traits } = await summarise(await readWorldFolder(world.folder));
  return !firstError || world.likeness.length === 0 ? { ...world, ...traits, stamp } : { ...world, stamp };
}

async function entryFor({ id, folder, title, author, isShared }: KnownWorld): Promise<WorldEntry> {
  const name = title ?? (path.basename(folder) || folder || 'A world');
  return { id, name, author, folder, isShared, isMissing: !(await isThere(folder)) };
}

/** The heists, and the worlds that the player has opened, latest first. */
export class KnownWorlds {
  readonly #store: Store;
  readonly #savesFolder: string;
  readonly #heists: WorldEntry[];
  #known: KnownWorld[] | null = null;
  #untold: string | null = null;
  #queue: Promise<unknown> = Promise.resolve();

  /** `savesFolder` is where, in the store, version 1 kept each world's saves. */
  constructor(store: Store, savesFolder: string, heists: WorldEntry[]) {
    this.#store = store;
    this.#savesFolder = savesFolder;
    this.#heists = heists;
  }

  list(): Promise<{ worlds: WorldEntry[]; problem: string | null }> {
    return this.#inTurn(async (known) => {
      const fresh = await Promise.all(known.map((world) => (world.isShelved ? refreshed(world) : world)));
      if (fresh.some((world, place) => world !== known[place])) await this.#keep(fresh);
      const shelved = await Promise.all(fresh.filter(({ isShelved }) => isShelved).map(entryFor));
      const problem = this.#untold;
      this.#untold = null;
      return { worlds: [...this.#heists, ...shelved], problem };
    });
  }

  folderOf(id: string): Promise<string> {
    return this.#inTurn(async (known) => {
      const world = [...this.#heists, ...known].find((each) => each.id === id);
      if (!world) throw new Error('Refused: unknown world');
      return world.folder;
    });
  }

  /** The world that was there before; or one that has gone from its old place, and is like this; or else a new one. */
  add(folder: string): Promise<AddedWorld> {
    return this.#inTurn(async (known) => {
      const there = known.find((world) => isAt(world, folder));
      if (there) return this.#shelve(known, await refreshed(there));
      // Version 1 kept saves under the hash of the path, even for a folder that was then taken off its list.
      const isFree = known.every(({ id }) => id !== worldIdOf(folder));
      const found = await refreshed(unreadWorld(isFree ? worldIdOf(folder) : newWorldId(), folder));
      const hasOwnSaves = (await this.#store.list(path.join(this.#savesFolder, found.id))).length > 0;
      const unshared = known.filter(({ isShared }) => !isShared);
      for (const world of hasOwnSaves ? [] : versionsOf(found, unshared, folder))
        if (!(await isThere(world.folder))) return this.#shelve(known, { ...found, id: world.id });
      return this.#shelve(known, found);
    });
  }

  /** It has no saves, even if another world once had its folder's name. */
  addBrandNew(folder: string): Promise<AddedWorld> {
    return this.#inTurn(async (known) => this.#shelve(known, await refreshed(unreadWorld(newWorldId(), folder))));
  }

  /** `place` unpacks it, given its ID, and says where. A newer copy of a shared world keeps that world's ID. */
  addShared(traits: Traits, place: (id: string) => Promise<string>): Promise<AddedWorld> {
    return this.#inTurn(async (known) => {
      const id =
        versionsOf(
          traits,
          known.filter(({ isShared }) => isShared),
        )[0]?.id ?? newWorldId();
      return this.#shelve(known, await refreshed({ ...unreadWorld(id, await place(id)), isShared: true }));
    });
  }

  /** The player has said where a missing world now is. */
  moveTo(id: string, folder: string): Promise<AddedWorld> {
    return this.#inTurn(async (known) => {
      const found = await refreshed(unreadWorld(id, folder));
      const { likeness = [] } = known.find((world) => world.id === id) ?? {};
      const isTaken = known.some((world) => world.id !== id && world.isShelved && isAt(world, folder));
      return !isForeign(likeness, found.likeness) && !(isTaken && overlapOf(likeness, found.likeness) < 0.7)
        ? this.#shelve(known, found)
        : {
            entry: null,
            problem: `${path.basename(folder)} holds another world. To play that one, use “Open a world folder”.`,
          };
    });
  }

  /** Its saves stay, and are there again if it is opened again. */
  forget(id: string): Promise<Written> {
    return this.#inTurn((known) =>
      this.#keep(known.map((world) => (world.id === id ? { ...world, isShelved: false } : world))),
    );
  }

  async #shelve(known: KnownWorld[], world: KnownWorld): Promise<AddedWorld> {
    const others = known
      .filter(({ id }) => id !== world.id)
      .map((other) => (isAt(other, world.folder) ? { ...other, folder: '' } : other));
    return { entry: await entryFor(world), ...(await this.#keep([{ ...world, isShelved: true }, ...others])) };
  }

  /** One at a time, since each reads the list, waits on the disk, and writes it back. */
  #inTurn<T>(work: (known: KnownWorld[]) => Promise<T>): Promise<T> {
    const turn = this.#queue.then(async () => {
      if (!this.#known) {
        const { value, problem } = await this.#store.read(worldsFile);
        [this.#known, this.#untold] = [value ?? [], problem];
      }
      return work(this.#known);
    });
    this.#queue = turn.catch(() => {});
    return turn;
  }

  #keep(known: KnownWorld[]): Promise<Written> {
    this.#known = known;
    return this.#store.write(worldsFile, known);
  }
}
