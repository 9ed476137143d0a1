import path from 'node:path';
import { type Format, NewerFormat } from '../../renderer/core/formats';
import type { Read, Written } from '../../renderer/core/requests';
import type { Loss, Salvage } from '../../renderer/core/salvage';
import { codeOf, type Disk, realDisk } from './disk';
import { STORE_TEXT } from './text';

export interface StoredFile<T> {
  /** From the store's folder. */
  path: string;
  format: Format<T>;
  /** Without this, one bad value makes the whole file a damaged one. */
  salvage?: Salvage;
  /** Stands in for the disk's own whole-or-nothing write. */
  replace?(file: string, text: string): Promise<void>;
}

export function within<T>(folder: string, file: StoredFile<T>): StoredFile<T> {
  return { ...file, path: path.join(folder, file.path) };
}

type Good<T> = { state: 'good'; value: T; version: number; text: string };

type Finding<T> =
  | Good<T>
  | { state: 'damaged'; text: string }
  | { state: 'missing' | 'newer' }
  | { state: 'unreadable'; error: unknown };

const previousOf = (file: string): string => `${file}.previous`;
/** The name of the file that this is one of the store's copies of, or else its own. */
export const originalOf = (name: string): string => name.replace(/\.(previous|damaged-\d+|version-[\d-]+)$/, '');

/** Every file that the app keeps goes through here. No method throws, and none destroys what it cannot read. */
export class Store {
  readonly #folder: string;
  readonly #report: (error: unknown) => void;
  readonly #disk: Disk;
  readonly #queues = new Map<string, Promise<unknown>>();
  /** Play went on without these files, so writing now would replace real progress with a fresh start. */
  readonly #unread = new Set<string>();
  /** Folders that were taken for empty when they could not be listed. Only what has been seen in one may be replaced. */
  readonly #unlisted = new Set<string>();
  readonly #seen = new Set<string>();
  /** Damaged files that the disk would not let us mend. The player is told of each once. */
  readonly #unmended = new Set<string>();

  constructor(folder: string, report: (error: unknown) => void = () => {}, disk: Disk = realDisk) {
    this.#folder = folder;
    this.#report = report;
    this.#disk = disk;
  }

  /** Reads a file, upgrades it if it is old, and mends it if it is damaged. */
  read<T>(stored: StoredFile<T>): Promise<Read<T>> {
    const { path: name, format } = stored;
    return this.#inTurn(name, async (file, label) => {
      const found = await this.#examine(file, format);
      this.#unread.delete(file);
      this.#seen.add(file);
      switch (found.state) {
        case 'good':
          // An upgrade that cannot be stored is made again at the next reading, so play goes on.
          if (found.version < format.version) await this.#put(file, stored, found.value, found).catch(this.#report);
          return { value: found.value, problem: null };
        case 'missing':
          return { value: null, problem: null };
        case 'damaged':
          return this.#recover(file, label, stored, found.text);
        case 'newer':
          return { value: null, problem: STORE_TEXT.newer(label) };
        case 'unreadable':
          this.#unread.add(file);
          return { value: null, problem: STORE_TEXT.notRead(label, found.error) };
      }
    });
  }

  /** Looks at a file and changes nothing. */
  async peek<T>(stored: StoredFile<T>): Promise<T | null> {
    const found = await this.#inTurn(stored.path, (file) => this.#examine(file, stored.format));
    if (found.state === 'damaged') return whatIsLeftOf(stored, found.text)?.value ?? null;
    return found.state === 'good' ? found.value : null;
  }

  write<T>(stored: StoredFile<T>, value: T): Promise<Written> {
    return this.#inTurn(stored.path, async (file, label) => {
      try {
        const found = await this.#examine(file, stored.format);
        if (found.state === 'newer') return { problem: STORE_TEXT.newer(label) };
        if (found.state === 'unreadable') throw found.error;
        if (found.state !== 'missing' && this.#wasMissed(file)) return { problem: STORE_TEXT.notReadEarlier(label) };
        await this.#put(file, stored, value, found);
        this.#unread.delete(file);
        this.#seen.add(file);
        return { problem: null };
      } catch (error) {
        this.#report(error);
        return { problem: STORE_TEXT.notStored(label, error) };
      }
    });
  }

  /** Removes a file with all its copies, or a whole folder. The file goes last, so that a failure leaves it in view. */
  remove(name: string): Promise<Written> {
    return this.#inTurn(name, async (file, label) => {
      try {
        const beside = await this.list(path.dirname(name));
        const copies = beside.filter((other) => other !== label && originalOf(other) === label);
        for (const copy of copies) await this.#disk.remove(path.join(path.dirname(file), copy));
        await this.#disk.remove(file);
        return { problem: null };
      } catch (error) {
        this.#report(error);
        return { problem: STORE_TEXT.notDeleted(label, error) };
      }
    });
  }

  list(folder: string): Promise<string[]> {
    const whole = path.join(this.#folder, folder);
    return this.#disk.list(whole).catch((error) => {
      if (codeOf(error) !== 'ENOENT') {
        this.#report(error);
        this.#unlisted.add(whole);
      }
      return [];
    });
  }

  /** Writing of another kind, which the app must not quit in the middle of either. Work of one name is done in turn. */
  beforeQuitting<T>(name: string, work: () => Promise<T>): Promise<T> {
    return this.#inTurn(name, work);
  }

  get isBusy(): boolean {
    return this.#queues.size > 0;
  }

  /** Resolves when there is nothing left to do. */
  async settled(): Promise<void> {
    while (this.isBusy) await Promise.all(this.#queues.values());
  }

  #wasMissed(file: string): boolean {
    return this.#unread.has(file) || (this.#unlisted.has(path.dirname(file)) && !this.#seen.has(file));
  }

  #inTurn<T>(name: string, work: (file: string, label: string) => Promise<T>): Promise<T> {
    const file = path.join(this.#folder, name);
    const turn = (this.#queues.get(file) ?? Promise.resolve()).then(() => work(file, path.basename(file)));
    const done: Promise<T> = turn.finally(() => this.#queues.get(file) === done && this.#queues.delete(file));
    this.#queues.set(file, done);
    return done;
  }

  async #examine<T>(file: string, format: Format<T>): Promise<Finding<T>> {
    let text: string;
    try {
      text = new TextDecoder().decode(await this.#disk.read(file));
    } catch (error) {
      if (codeOf(error) === 'ENOENT') return { state: 'missing' };
      this.#report(error);
      return { state: 'unreadable', error };
    }
    try {
      return { state: 'good', ...format.decode(text), text };
    } catch (error) {
      return error instanceof NewerFormat ? { state: 'newer' } : { state: 'damaged', text };
    }
  }

  /** Each step leaves a whole file in place, so a kill between any two loses nothing. */
  async #put<T>(
    file: string,
    { format, replace = this.#disk.replace }: StoredFile<T>,
    value: T,
    found: Finding<T>,
  ): Promise<void> {
    const text = format.encode(value);
    if (found.state === 'damaged') await this.#setAside(file);
    if (found.state === 'good') {
      if (found.version < format.version) await this.#keepOriginal(file, format, found);
      if (found.text !== text) await this.#disk.replace(previousOf(file), found.text);
    }
    await replace(file, text);
    await this.#confirm(file, format, found);
  }

  /** An original that is there already is never replaced by a different one. */
  async #keepOriginal<T>(file: string, format: Format<T>, { version, text }: Good<T>): Promise<void> {
    for (let number = 1; ; number++) {
      const original = `${file}.version-${version}${number > 1 ? `-${number}` : ''}`;
      const there = await this.#examine(original, format);
      if (there.state === 'unreadable') throw there.error;
      if (there.state === 'missing') return this.#disk.replace(original, text);
      if (there.state === 'good' && there.text === text) return;
    }
  }

  /** electron-store can cut a file short on a filling disk, and report no error. */
  async #confirm<T>(file: string, format: Format<T>, before: Finding<T>): Promise<void> {
    if ((await this.#examine(file, format)).state !== 'damaged') return;
    await (before.state === 'good' ? this.#disk.replace(file, before.text) : this.#disk.remove(file));
    throw Object.assign(new Error(`${file} did not read back`), { code: 'ENOSPC' });
  }

  /** What is sound in the file is kept. If nothing is, its previous good copy takes its place. */
  async #recover<T>(file: string, label: string, stored: StoredFile<T>, damaged: string): Promise<Read<T>> {
    const previous = await this.#examine(previousOf(file), stored.format);
    if (previous.state === 'unreadable' || previous.state === 'newer') {
      this.#unread.add(file);
      return { value: null, problem: STORE_TEXT.copyNotRead(label) };
    }
    const earlier = previous.state === 'good' ? previous : undefined;
    const left = whatIsLeftOf(stored, damaged, earlier?.text);
    const mended = left ? { value: left.value, text: stored.format.encode(left.value) } : earlier;
    let keptAs: string | null = null;
    try {
      keptAs = path.basename(await this.#setAside(file));
      await (mended ? this.#disk.replace(file, mended.text) : this.#disk.remove(file));
      this.#unmended.delete(file);
    } catch (error) {
      this.#report(error);
      if (this.#unmended.has(file) && mended) return { value: mended.value, problem: null };
      this.#unmended.add(file);
    }
    if (left) return { value: left.value, problem: STORE_TEXT.salvaged(label, left.losses, keptAs) };
    return earlier
      ? { value: earlier.value, problem: STORE_TEXT.copyUsed(label, keptAs) }
      : { value: null, problem: STORE_TEXT.noCopy(label, keptAs) };
  }

  async #setAside(file: string): Promise<string> {
    for (let number = 1; ; number++) {
      const aside = `${file}.damaged-${number}`;
      try {
        await this.#disk.copy(file, aside);
        return aside;
      } catch (error) {
        if (codeOf(error) !== 'EEXIST') throw error;
      }
    }
  }
}

function whatIsLeftOf<T>(
  { format, salvage }: StoredFile<T>,
  text: string,
  earlier?: string,
): { value: T; losses: Loss[] } | undefined {
  try {
    return salvage && format.salvage(text, salvage, earlier);
  } catch {
    return undefined;
  }
}
