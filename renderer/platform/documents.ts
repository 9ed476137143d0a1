import type { FreshDocument } from '../core/contract';
import type { Read } from '../core/requests';
import { ask } from './bridge';
import { loadRoster, pagePlayer } from './players';
import { Stored } from './stored';

const everyDocument: { load(): Promise<void> }[] = [];

/** The current player's copy of a document. Make it as its module loads, so that `loadDocuments` knows of it. */
export function playersDocument<T>({ name, initial }: FreshDocument<T>): Stored<T> {
  const stored = new Stored(initial, {
    read: () => ask('readDocument', pagePlayer(), name) as Promise<Read<T>>,
    write: (value) => ask('writeDocument', pagePlayer(), name, value),
  });
  everyDocument.push(stored);
  return stored;
}

/** Reads every document at once. A page waits for this, so that no screen ever has to. */
export async function loadDocuments(): Promise<void> {
  await loadRoster();
  await Promise.all(everyDocument.map((stored) => stored.load()));
}

/** Any player's copy as it is stored, to be looked at. One that cannot be read counts as empty. */
export async function documentOf<T>(player: number, { name, initial }: FreshDocument<T>): Promise<T> {
  return ((await ask('peekDocument', player, name)) as T | null) ?? initial;
}
