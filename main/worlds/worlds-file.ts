import * as z from 'zod/mini';
import { jsonFormat, upgradeFrom } from '../../renderer/core/formats';
import { count } from '../../renderer/core/schemas';
import type { StoredFile } from '../storage/store';
import { WORLD_ID, worldIdOf } from './identity';

const knownWorld = z.object({
  /** Its saves are kept under this, wherever its folder goes. */
  id: z.string().check(z.regex(WORLD_ID)),
  /** Empty once another world has taken its place. */
  folder: z.string(),
  /** Unpacked from somebody's archive, into the data folder. */
  isShared: z.boolean(),
  /** One that is taken off the shelf is still known, so that its saves are there if it comes back. */
  isShelved: z.boolean(),
  /** What its files said when they last had this stamp. */
  stamp: z.string(),
  title: z.nullable(z.string()),
  author: z.nullable(z.string()),
  likeness: z.array(count),
});

export type KnownWorld = z.infer<typeof knownWorld>;

export function unreadWorld(id: string, folder: string): KnownWorld {
  return { id, folder, isShared: false, isShelved: true, stamp: '', title: null, author: null, likeness: [] };
}

export const worldsFile: StoredFile<KnownWorld[]> = {
  path: 'worlds.json',
  format: jsonFormat(
    z.array(knownWorld),
    upgradeFrom(z.array(z.string()), (folders) => folders.map((folder) => unreadWorld(worldIdOf(folder), folder))),
  ),
};
