import { randomUUID } from 'node:crypto';
import path from 'node:path';
import type { Read, Written } from '../../renderer/core/requests';
import {
  faultInName,
  type Resume,
  resumeFormat,
  type Save,
  type SaveListing,
  sameSave,
  saveFormat,
  type Whereabouts,
} from '../../renderer/games/jewel-thief/contract';
import { type Store, type StoredFile, within } from '../storage/store';

const ENDING = '.txt';

const resumeFile: StoredFile<Resume> = {
  path: 'resume.json',
  format: resumeFormat,
  salvage: {
    initial: { earlier: [], transcript: [], typed: [], itemNames: [] },
    names: { earlier: 'step of undo', transcript: 'line', typed: 'typed command', state: 'position' },
  },
};

/** One world's saves, as text files in one folder of the store. */
export class WorldSaves {
  readonly lasts = true;
  readonly newRunId = (): string => randomUUID();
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
      : this.#store.write(await this.#find(name), { ...save, savedAt: save.savedAt ?? new Date().toISOString() });
  }

  async read(name: string): Promise<Read<Save>> {
    const problem = faultInName(name);
    return problem ? { value: null, problem } : this.#store.read(await this.#find(name));
  }

  async delete(name: string): Promise<Written> {
    const existing = (await this.#names()).find((each) => sameSave(each, name));
    return existing === undefined ? { problem: null } : this.#store.remove(this.#fileOf(existing).path);
  }

  /** Newest first. */
  async list(): Promise<SaveListing[]> {
    const listings = (await this.#names()).map(async (name) => {
      const save = await this.#store.peek(this.#fileOf(name));
      return {
        name,
        summary: save && { roomName: save.roomName, turns: save.state.turns, run: save.run, savedAt: save.savedAt },
      };
    });
    return (await Promise.all(listings)).sort((a, b) =>
      (b.summary?.savedAt ?? '').localeCompare(a.summary?.savedAt ?? ''),
    );
  }

  async hasAny(): Promise<boolean> {
    return (await this.#names()).length > 0 || (await this.#store.list(this.#folder)).includes(resumeFile.path);
  }

  async whereabouts(): Promise<Whereabouts | null> {
    const resume = await this.#store.peek(this.#resumeFile);
    if (!resume || resume.state.outcome === 'won') return null;
    return { roomName: resume.roomName, dead: resume.state.outcome === 'dead' };
  }

  readResume(): Promise<Read<Resume>> {
    return this.#store.read(this.#resumeFile);
  }

  writeResume(resume: Resume): Promise<Written> {
    return this.#store.write(this.#resumeFile, resume);
  }

  deleteResume(): Promise<Written> {
    return this.#store.remove(this.#resumeFile.path);
  }

  get #resumeFile(): StoredFile<Resume> {
    return within(this.#folder, resumeFile);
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
