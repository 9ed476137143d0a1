import path from 'node:path';
import * as z from 'zod/mini';
import { jsonFormat } from '../../renderer/core/formats';
import type { Written } from '../../renderer/core/requests';
import type { WorldEntry } from '../../renderer/games/jewel-thief/contract';
import type { Store, StoredFile } from '../storage/store';
import { worldIdOf } from './identity';

export const worldsFile: StoredFile<string[]> = { path: 'worlds.json', format: jsonFormat(z.array(z.string())) };

const entryFor = (folder: string): WorldEntry => ({
  id: worldIdOf(folder),
  name: path.basename(folder) || folder,
  folder,
});

/** The heists, and the folders that the player has opened, latest first. */
export class KnownWorlds {
  readonly #store: Store;
  readonly #heists: WorldEntry[];
  #opened: WorldEntry[] | null = null;
  #untold: string | null = null;

  constructor(store: Store, heists: WorldEntry[]) {
    this.#store = store;
    this.#heists = heists;
  }

  async list(): Promise<{ worlds: WorldEntry[]; problem: string | null }> {
    const listing = { worlds: await this.#all(), problem: this.#untold };
    this.#untold = null;
    return listing;
  }

  async find(id: string): Promise<WorldEntry> {
    const entry = (await this.#all()).find((each) => each.id === id);
    if (!entry) throw new Error('Refused: unknown world');
    return entry;
  }

  async add(folder: string): Promise<{ entry: WorldEntry } & Written> {
    const entry = entryFor(folder);
    return { entry, ...(await this.#keep([entry, ...(await this.#allBut(entry.id))])) };
  }

  /** Its saves stay, and are there again if the folder is opened again. */
  async forget(id: string): Promise<Written> {
    return this.#keep(await this.#allBut(id));
  }

  async #all(): Promise<WorldEntry[]> {
    if (!this.#opened) {
      const { value, problem } = await this.#store.read(worldsFile);
      this.#untold ??= problem;
      this.#opened ??= (value ?? []).map(entryFor);
    }
    return [...this.#heists, ...this.#opened];
  }

  async #allBut(id: string): Promise<WorldEntry[]> {
    return (await this.#all()).filter((entry) => !this.#heists.includes(entry) && entry.id !== id);
  }

  #keep(opened: WorldEntry[]): Promise<Written> {
    this.#opened = opened;
    return this.#store.write(
      worldsFile,
      opened.map(({ folder }) => folder),
    );
  }
}
