import { playersDocument } from '../../../../platform/documents';
import { SHELF } from '../../contract';
import { withBoard } from './rules/shelf';
import type { Shelved } from './schema';

export const storedShelf = playersDocument(SHELF);
// This module loads with the designer, long after the launch has read the other documents.
await storedShelf.load();

/** The entry as it now stands, or as it was given if it is not yet on the shelf. */
export const latest = (entry: Shelved): Shelved => storedShelf.value.boards.find(({ id }) => id === entry.id) ?? entry;

export const shelve = (entry: Shelved): Promise<void> => storedShelf.set(withBoard(storedShelf.value, entry));
