import * as z from 'zod/mini';
import { jsonFormat } from '../../renderer/core/formats';
import type { StoredFile } from '../storage/store';

const purpose = z.enum(['worlds', 'pictures']);
export type Purpose = z.infer<typeof purpose>;

/** Where each kind of file dialog was last used. */
export const foldersFile: StoredFile<Partial<Record<Purpose, string>>> = {
  path: 'folders.json',
  format: jsonFormat(z.partialRecord(purpose, z.string())),
};
