import { use } from 'react';
import type { DocumentName, DocumentOf } from '../../main/bridge';
import { ask } from './bridge';
import { Keeper } from './keeper';
import { Observable, useObserved } from './observable';

/** A document on disk, mirrored in memory so that play goes on when the disk fails. Every game resumes from one. */
export class Stored<Name extends DocumentName, T extends DocumentOf<Name> = DocumentOf<Name>> {
  readonly current: Observable<T>;
  readonly #name: Name;
  readonly #complete: (found: DocumentOf<Name> | null) => T;
  #loading: Promise<void> | undefined;
  readonly #keeper = new Keeper(() => ask('writeDocument', this.#name, this.value));

  /** `complete` supplies a first value, and whatever a stored one may lack. */
  constructor(name: Name, complete: (found: DocumentOf<Name> | null) => T) {
    this.#name = name;
    this.#complete = complete;
    this.current = new Observable(complete(null));
  }

  get value(): T {
    return this.current.value;
  }

  load(): Promise<void> {
    this.#loading ??= ask('readDocument', this.#name).then(({ value, problem }) => {
      this.current.value = this.#complete(value as DocumentOf<Name> | null);
      this.#keeper.tell(problem);
    });
    return this.#loading;
  }

  /** The value changes at once; the promise waits for the disk. */
  set(value: T): Promise<void> {
    this.current.value = value;
    return this.#keeper.keep();
  }

  change(fields: Partial<T>): Promise<void> {
    return this.set({ ...this.value, ...fields });
  }
}

/** Suspends until the document has been read. */
export function useStored<Name extends DocumentName, T extends DocumentOf<Name>>(stored: Stored<Name, T>): T {
  use(stored.load());
  return useObserved(stored.current);
}
