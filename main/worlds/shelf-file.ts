import * as z from 'zod/mini';
import { jsonFormat, upgradeFrom } from '../../renderer/core/formats';
import { count } from '../../renderer/core/schemas';
import type { StoredFile } from '../storage/store';
import { copyAtTheEndOf, isACopy } from './copies';
import { editionSchema } from './edition';
import { WORLD_ID, worldIdOf } from './identity';

const worldV2 = z.object({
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
});

/** A shared world's folder is given from `shared`, so that the data folder can move. */
const knownWorld = z
  .extend(worldV2, {
    outline: z.nullable(z.object({ rooms: count, start: z.string() })),
    /** As it last arrived, or was last shared. */
    edition: z.nullable(editionSchema),
  })
  .check(z.refine(({ isShared, folder }) => !isShared || isACopy(folder)));

export type KnownWorld = z.infer<typeof knownWorld>;

export function unreadWorld(id: string, folder: string, isShared = false): KnownWorld {
  return { id, folder, isShared, isShelved: true, stamp: '', title: null, author: null, outline: null, edition: null };
}

/** Version 2 gave a shared world's whole path, wherever the data folder then was. */
function worldFromV2(old: z.infer<typeof worldV2>): KnownWorld {
  const copy = old.isShared ? copyAtTheEndOf(old.folder) : null;
  return { ...old, folder: copy ?? old.folder, isShared: copy !== null, stamp: '', outline: null, edition: null };
}

const salvage = { initial: [], names: { '': 'world' } };

/** One player's worlds, latest first. It lies beside the folders of their saves. */
export const shelfFile: StoredFile<KnownWorld[]> = {
  path: 'shelf.json',
  format: jsonFormat(z.array(knownWorld)),
  salvage,
};

/** The shelf that all players once had in common. It is emptied when each has been given a copy. */
export const worldsFile: StoredFile<KnownWorld[]> = {
  path: 'worlds.json',
  format: jsonFormat(
    z.array(knownWorld),
    upgradeFrom(z.array(z.string()), (folders) => folders.map((folder) => unreadWorld(worldIdOf(folder), folder))),
    upgradeFrom(z.array(worldV2), (worlds) => worlds.map(worldFromV2)),
  ),
  salvage,
};
