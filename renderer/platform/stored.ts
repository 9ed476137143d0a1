import type { Read, Written } from '../core/requests';
import { Keeper } from './keeper';
import { Observable, type Observed } from './observable';

/** A place for one value. It changes at once; the promise waits for the disk. */
export interface Slot<T> {
  readonly value: T;
  set(value: T): Promise<void>;
}

export function fieldOf<T, Name extends keyof T>(whole: Slot<T>, name: Name): Slot<T[Name]> {
  return {
    get value() {
      return whole.value[name];
    },
    set: (value) => whole.set({ ...whole.value, [name]: value }),
  };
}

/** One entry of a record, which is left out while it is null. */
export function entryOf<T>(record: Slot<Record<string, T>>, key: string | number): Slot<T | null> {
  return {
    get value() {
      return record.value[key] ?? null;
    },
    set(value) {
      const { [key]: _, ...others } = record.value;
      return record.set(value === null ? others : { ...others, [key]: value });
    },
  };
}

export interface File<T> {
  read(): Promise<Read<T>>;
  write(value: T): Promise<Written>;
}

/** A file mirrored in memory, so that play goes on when the disk fails. */
export class Stored<T> implements Slot<T>, Observed<T> {
  readonly subscribe: Observed<T>['subscribe'];
  readonly #current: Observable<T>;
  readonly #initial: T;
  readonly #file: File<T>;
  readonly #keeper = new Keeper(() => this.#file.write(this.value));

  constructor(initial: T, file: File<T>) {
    this.#current = new Observable(initial);
    this.#initial = initial;
    this.#file = file;
    this.subscribe = this.#current.subscribe;
  }

  get value(): T {
    return this.#current.value;
  }

  /** True while nothing has been read into it or changed. */
  get isFresh(): boolean {
    return this.value === this.#initial;
  }

  async load(): Promise<void> {
    const { value, problem } = await this.#file.read();
    if (value !== null) this.#current.value = value;
    this.#keeper.tell(problem);
  }

  async set(value: T): Promise<void> {
    if (value === this.value) return;
    this.#current.value = value;
    await this.#keeper.keep();
  }

  /** For a value that changes too often to write each time: it goes with the next write, or as the page closes. */
  setLazily(value: T): void {
    this.#current.value = value;
    this.#keeper.keepBeforeClosing();
  }

  change(fields: Partial<T>): Promise<void> {
    return this.set({ ...this.value, ...fields });
  }

  field<Name extends keyof T>(name: Name): Slot<T[Name]> {
    return fieldOf<T, Name>(this, name);
  }
}
