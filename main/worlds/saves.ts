import path from 'node:path';
import * as z from 'zod/mini';
import { type Resume, resumeSchema, type Save, saveSchema } from '../../renderer/games/jewel-thief/rules/stored';
import { faultInName, sameSave } from '../../renderer/games/jewel-thief/session/save-names';
import type { SaveListing, SaveStore } from '../../renderer/games/jewel-thief/session/save-store';
import { jsonFormat } from '../storage/format';
import type { Read, Store, StoredFile, Written } from '../storage/store';

const ENDING = '.txt';

export const saveFormat = jsonFormat(1, z.extend(saveSchema, { savedAt: z.iso.datetime() }));
export const resumeFormat = jsonFormat(1, resumeSchema);

/** One world's saves, as text files in one folder of the store. */
export class WorldSaves implements SaveStore {
  readonly #store: Store;
  readonly #folder: string;

  constructor(store: Store, folder: string) {
    this.#store = store;
    this.#folder = folder;
  }

  async write(name: string, save: Save): Promise<Written> {
    const problem = faultInName(name);
    return problem
      ? { problem }
      : this.#store.write(await this.#find(name), { savedAt: new Date().toISOString(), ...save });
  }

  async read(name: string): Promise<Read<Save>> {
    const problem = faultInName(name);
    return problem ? { value: null, problem } : this.#store.read(await this.#find(name));
  }

  /** Newest first. */
  async list(): Promise<SaveListing[]> {
    const listings = (await this.#names()).map(async (name) => {
      const save = await this.#store.peek(this.#fileOf(name));
      return { name, roomName: save?.roomName ?? null, savedAt: save?.savedAt ?? null };
    });
    return (await Promise.all(listings)).sort((a, b) => (b.savedAt ?? '').localeCompare(a.savedAt ?? ''));
  }

  async leftOffIn(): Promise<string | null> {
    const resume = await this.#store.peek(this.#resumeFile);
    return resume && resume.state.outcome !== 'won' ? resume.roomName : null;
  }

  readResume(): Promise<Read<Resume>> {
    return this.#store.read(this.#resumeFile);
  }

  writeResume(resume: Resume): Promise<Written> {
    return this.#store.write(this.#resumeFile, resume);
  }

  get #resumeFile(): StoredFile<Resume> {
    return { path: path.join(this.#folder, 'resume.json'), format: resumeFormat };
  }

  async #names(): Promise<string[]> {
    const files = await this.#store.list(this.#folder);
    return files.filter((file) => file.toLowerCase().endsWith(ENDING)).map((file) => file.slice(0, -ENDING.length));
  }

  /** A save keeps the spelling that it was first given. */
  async #find(name: string): Promise<StoredFile<Save & { savedAt: string }>> {
    return this.#fileOf((await this.#names()).find((existing) => sameSave(existing, name)) ?? name);
  }

  #fileOf(name: string): StoredFile<Save & { savedAt: string }> {
    return { path: path.join(this.#folder, name + ENDING), format: saveFormat };
  }
}
