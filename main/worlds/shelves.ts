import path from 'node:path';
import { everyoneIn } from '../../renderer/core/players';
import { type Players, SAVES_FOLDER } from '../storage/players';
import { type Store, within } from '../storage/store';
import { Copies, copyAtTheEndOf } from './copies';
import { isAFolder } from './folder';
import { Shelf } from './shelf';
import { type KnownWorld, shelfFile, worldsFile } from './shelf-file';

/** Who has a shelf. A removed player does, until they are erased. */
export interface Keepers {
  everyone(): number[];
  /** Within the store. */
  savesFolderOf(player: number): string;
}

/** Every player's shelf, and the shared worlds that they keep between them. */
export class Shelves {
  readonly copies: Copies;
  readonly #store: Store;
  readonly #keepers: Keepers;
  /** Those who were here at launch. A player who joins later begins with an empty shelf. */
  readonly #heirs: number[];
  readonly #opened = new Map<number, Shelf>();
  readonly #untold = new Map<number | 'anyone', string | null>();
  #isAnyUnread = false;
  #queue: Promise<unknown> | null = null;

  constructor(store: Store, dataFolder: string, keepers: Keepers) {
    this.copies = new Copies(dataFolder);
    this.#store = store;
    this.#keepers = keepers;
    this.#heirs = keepers.everyone();
  }

  /** One piece of work at a time, since each reads a list, waits on the disk, and writes it back. */
  inTurn<T>(work: () => Promise<T>): Promise<T> {
    const turn = (this.#queue ?? this.#handOutTheCommonShelf()).then(work);
    this.#queue = turn.catch(() => {});
    return turn;
  }

  use<T>(player: number, work: (shelf: Shelf) => T | Promise<T>): Promise<T> {
    return this.inTurn(async () => work(await this.#shelfOf(player)));
  }

  /** What went wrong in reading the player's shelf. It is told once. */
  takeProblem(player: number): string | null {
    const problems = [this.#untold.get('anyone'), this.#untold.get(player)].filter(Boolean);
    this.#untold.delete('anyone');
    this.#untold.delete(player);
    return problems.join(' ') || null;
  }

  /** The copies that are on nobody's shelf. While any shelf cannot be read, none is known to be. Call it in turn. */
  async spareCopies(): Promise<string[]> {
    const shelves = await Promise.all(this.#keepers.everyone().map((player) => this.#peek(player)));
    if (this.#isAnyUnread || shelves.includes(null)) return [];
    const shelved = shelves.flatMap((worlds) => worlds ?? []).filter(({ isShelved }) => isShelved);
    const kept = new Set(shelved.map(({ folder }) => copyAtTheEndOf(folder)?.toLowerCase()));
    return (await this.copies.list()).filter((copy) => !kept.has(copy.toLowerCase()));
  }

  /** Mends nothing, so that the owner is the one who is told of any damage. Null if it cannot be read. */
  async #peek(player: number): Promise<KnownWorld[] | null> {
    const folder = this.#keepers.savesFolderOf(player);
    const worlds = this.#opened.get(player)?.worlds ?? (await this.#store.peek(within(folder, shelfFile)));
    return worlds ?? ((await this.#store.list(folder)).includes(shelfFile.path) ? null : []);
  }

  async #shelfOf(player: number): Promise<Shelf> {
    const folder = this.#keepers.savesFolderOf(player);
    const opened = this.#opened.get(player);
    if (opened) return opened;
    const { value, problem } = await this.#store.read(within(folder, shelfFile));
    const shelf = new Shelf(this.#store, folder, this.copies, value ?? (problem ? null : []));
    this.#opened.set(player, shelf);
    this.#untold.set(player, problem);
    this.#isAnyUnread ||= shelf.isUnread;
    return shelf;
  }

  /** It is emptied last, so a kill part of the way through only means that this is done again. */
  async #handOutTheCommonShelf(): Promise<void> {
    const { value, problem } = await this.#store.read(worldsFile);
    this.#untold.set('anyone', problem);
    this.#isAnyUnread ||= !value && problem !== null;
    if (!value?.length) return;
    const common = await Promise.all(value.map((world) => this.#asACopy(world)));
    const results = this.#heirs.map(async (player) => {
      const shelf = await this.#shelfOf(player);
      const own = new Set(shelf.worlds.map(({ id }) => id));
      return shelf.keep([...shelf.worlds, ...common.filter(({ id }) => !own.has(id))]);
    });
    if ((await Promise.all(results)).every((written) => !written.problem)) await this.#store.write(worldsFile, []);
  }

  /** Version 2 took a shared world that was opened by its folder for an author's own. */
  async #asACopy(world: KnownWorld): Promise<KnownWorld> {
    const copy = copyAtTheEndOf(world.folder);
    return copy && (await isAFolder(this.copies.folderOf(copy))) ? { ...world, folder: copy, isShared: true } : world;
  }
}

export function playersShelves(store: Store, dataFolder: string, players: Players): Shelves {
  return new Shelves(store, dataFolder, {
    everyone: () => everyoneIn(players.roster).map(({ id }) => id),
    savesFolderOf: (player) => path.join(players.folderOf(player), SAVES_FOLDER),
  });
}
