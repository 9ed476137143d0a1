import path from 'node:path';
import type { Written } from '../../renderer/core/requests';
import { type AddedWorld, summarise, type WorldEntry } from '../../renderer/games/jewel-thief/contract';
import { type Store, within } from '../storage/store';
import { type Copies, copyAtTheEndOf } from './copies';
import { isAFolder, readWorldFolder, stampOf } from './folder';
import { WORLD_ID, worldIdOf } from './identity';
import { WorldSaves } from './saves';
import { type KnownWorld, shelfFile, unreadWorld } from './shelf-file';
import { SHELF_TEXT } from './text';

type Named = Pick<WorldEntry, 'id' | 'name'>;

const lastPartOf = (folder: string): string => path.win32.basename(folder);

export const nameOf = ({ title, folder }: KnownWorld): string => title ?? (lastPartOf(folder) || SHELF_TEXT.nameless);

/** Missing from now on, under the name that it had. */
export const withoutItsFolder = (world: KnownWorld): KnownWorld => ({
  ...world,
  title: nameOf(world),
  folder: '',
  isShared: false,
  stamp: '',
});

/** Worlds of one name are told apart by their folders' names, or else by their editions, or else by a number. */
function withOwnNames(entries: WorldEntry[]): WorldEntry[] {
  return entries.map((entry) => {
    const namesakes = entries.filter(({ name }) => name === entry.name).sort((a, b) => a.id.localeCompare(b.id));
    if (namesakes.length === 1) return entry;
    const marks: ((each: WorldEntry) => string)[] = [
      ({ folder }) => lastPartOf(folder) || SHELF_TEXT.missing,
      ({ edition }) => SHELF_TEXT.edition(edition),
    ];
    const mark = marks.find((markOf) => new Set(namesakes.map(markOf)).size === namesakes.length);
    return { ...entry, name: `${entry.name} (${mark?.(entry) ?? namesakes.indexOf(entry) + 1})` };
  });
}

/** The worlds that one player has opened, latest first. */
export class Shelf {
  readonly copies: Copies;
  /** Its file could not be read, so it may hold more than `worlds`. */
  readonly isUnread: boolean;
  readonly #store: Store;
  readonly #savesFolder: string;
  #worlds: KnownWorld[];

  constructor(store: Store, savesFolder: string, copies: Copies, worlds: KnownWorld[] | null) {
    this.isUnread = worlds === null;
    this.copies = copies;
    this.#store = store;
    this.#savesFolder = savesFolder;
    this.#worlds = worlds ?? [];
  }

  /** Those that have been taken off the shelf too. */
  get worlds(): KnownWorld[] {
    return this.#worlds;
  }

  world(id: string): KnownWorld {
    const world = this.#worlds.find((each) => each.id === id);
    if (!world) throw new Error('Refused: unknown world');
    return world;
  }

  worldAt(folder: string): KnownWorld | undefined {
    return this.#worlds.find((world) => world.folder !== '' && worldIdOf(this.folderOf(world)) === worldIdOf(folder));
  }

  folderOf({ folder, isShared }: KnownWorld): string {
    return isShared ? this.copies.folderOf(folder) : folder;
  }

  savesOf(id: string): WorldSaves {
    return new WorldSaves(this.#store, path.join(this.#savesFolder, id));
  }

  /** The IDs under which there are saves or a game in progress, whether or not their worlds are known. */
  async idsWithSaves(): Promise<string[]> {
    const ids = (await this.#store.list(this.#savesFolder)).filter((name) => WORLD_ID.test(name));
    const haveSaves = await Promise.all(ids.map((id) => this.savesOf(id).hasAny()));
    return ids.filter((_, place) => haveSaves[place]);
  }

  async list(): Promise<WorldEntry[]> {
    const fresh = await Promise.all(this.#worlds.map((world) => (world.isShelved ? this.refreshed(world) : world)));
    if (fresh.some((world, place) => world !== this.#worlds[place])) await this.keep(fresh);
    return withOwnNames(
      await Promise.all(fresh.filter(({ isShelved }) => isShelved).map((each) => this.entryFor(each))),
    );
  }

  /** Of the worlds that come with the game and those on the shelf, the ones with a game in progress. */
  async unfinished(shipped: readonly Named[]): Promise<Named[]> {
    const own = this.#worlds.filter(({ isShelved }) => isShelved).map((each) => ({ id: each.id, name: nameOf(each) }));
    const worlds = [...shipped, ...own];
    const whereabouts = await Promise.all(worlds.map(({ id }) => this.savesOf(id).whereabouts()));
    return worlds.filter((_, place) => whereabouts[place]);
  }

  async entryFor(world: KnownWorld): Promise<WorldEntry> {
    const { id, author, outline, isShared } = world;
    const [folder, edition] = [this.folderOf(world), world.edition?.number ?? null];
    return {
      id,
      name: nameOf(world),
      author,
      outline,
      edition,
      folder,
      isShared,
      isMissing: !(await isAFolder(folder)),
    };
  }

  /** What is in a folder, which is not put on the shelf. */
  read(id: string, folder: string): Promise<KnownWorld> {
    const copy = copyAtTheEndOf(folder);
    const isShared = copy !== null && worldIdOf(this.copies.folderOf(copy)) === worldIdOf(folder);
    return this.refreshed(unreadWorld(id, isShared ? copy : folder, isShared));
  }

  /** Up to date with its files. A folder that is gone, or in the middle of an edit, keeps what was last known of it. */
  async refreshed(world: KnownWorld): Promise<KnownWorld> {
    const folder = this.folderOf(world);
    const stamp = await stampOf(folder);
    if (stamp === world.stamp || !(await isAFolder(folder))) return world;
    const { firstError, title, author, outline } = await summarise(await readWorldFolder(folder));
    const isKnown = world.title !== null || world.outline !== null;
    return firstError && isKnown ? { ...world, stamp } : { ...world, title, author, outline, stamp };
  }

  /** Puts it first. Any other world that had its folder is missing from now on, and keeps its saves. */
  async shelve(world: KnownWorld): Promise<AddedWorld> {
    const [fresh, ousted] = [await this.refreshed(world), this.worldAt(this.folderOf(world))];
    const others = this.#worlds
      .filter(({ id }) => id !== world.id)
      .map((other) => (other === ousted ? withoutItsFolder(other) : other));
    return { entry: await this.entryFor(fresh), ...(await this.keep([{ ...fresh, isShelved: true }, ...others])) };
  }

  change(id: string, fields: Partial<KnownWorld>): Promise<Written> {
    return this.keep(this.#worlds.map((world) => (world.id === id ? { ...world, ...fields } : world)));
  }

  /** The change holds until the app closes, even if it cannot be stored. */
  keep(worlds: KnownWorld[]): Promise<Written> {
    this.#worlds = worlds;
    return this.#store.write(within(this.#savesFolder, shelfFile), worlds);
  }
}
