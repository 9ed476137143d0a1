import type { DocumentName, DocumentOf } from '../../main/bridge';
import { ask } from './bridge';
import { Keeper } from './keeper';
import { Observable, useObserved } from './observable';

const everyDocument: { load(): Promise<void> }[] = [];

/** Reads every document at once. A page waits for this, so that no screen ever has to. */
export async function loadDocuments(): Promise<void> {
  await Promise.all(everyDocument.map((stored) => stored.load()));
}

/** A document on disk, mirrored in memory so that play goes on when the disk fails. Every game resumes from one. */
export class Stored<Name extends DocumentName, T extends DocumentOf<Name> = DocumentOf<Name>> {
  readonly current: Observable<T>;
  readonly #name: Name;
  readonly #complete: (found: DocumentOf<Name> | null) => T;
  readonly #keeper = new Keeper(() => ask('writeDocument', this.#name, this.value));

  /** `complete` supplies a first value, and whatever a stored one may lack. */
  constructor(name: Name, complete: (found: DocumentOf<Name> | null) => T) {
    this.#name = name;
    this.#complete = complete;
    this.current = new Observable(complete(null));
    everyDocument.push(this);
  }

  get value(): T {
    return this.current.value;
  }

  async load(): Promise<void> {
    const { value, problem } = await ask('readDocument', this.#name);
    this.current.value = this.#complete(value as DocumentOf<Name> | null);
    this.#keeper.tell(problem);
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

export function useStored<Name extends DocumentName, T extends DocumentOf<Name>>(stored: Stored<Name, T>): T {
  return useObserved(stored.current);
}
