import { mkdir } from 'node:fs/promises';
import path from 'node:path';
import { app, type BrowserWindow } from 'electron';
import * as z from 'zod/mini';
import { playerId } from '../../renderer/core/players';
import { text } from '../../renderer/core/schemas';
import {
  type EditRequests,
  type FileChange,
  type FilesWritten,
  isAHeist,
} from '../../renderer/games/jewel-thief/contract';
import type { Store } from '../storage/store';
import { type FileDialogs, systemFolder } from '../windows/file-dialogs';
import { FILE_KINDS } from '../worlds/file-names';
import { readWorldFolder } from '../worlds/folder';
import { newWorldId } from '../worlds/identity';
import { makeWorld } from '../worlds/new-world';
import { unreadWorld } from '../worlds/shelf-file';
import type { Shelves } from '../worlds/shelves';
import { EDIT_TEXT, SHELF_TEXT } from '../worlds/text';
import { swapPicture, writeWorldFiles } from '../worlds/writing';
import type { Handlers } from './gateway';
import { folderOfWorld, shipped } from './worlds';

const kind = z.enum(FILE_KINDS);
const change = z.object({
  kind,
  file: z.nullable(z.object({ text: z.string(), codePage: z.optional(text(20)) })),
  over: z.array(z.nullable(z.string())),
});
const texts = z.partialRecord(kind, z.string());
const picture = z.object({ ending: text(10), bytes: z.custom<Uint8Array>((bytes) => bytes instanceof Uint8Array) });

/** Among the player's documents, unless the app has been told to keep all of its data in one place. */
const usualPlace = (): string =>
  (!app.commandLine.hasSwitch('user-data-dir') && systemFolder('documents')) || app.getPath('userData');

async function homeOfNewWorlds(within = usualPlace()): Promise<string> {
  const home = path.join(within, SHELF_TEXT.newWorlds);
  await mkdir(home, { recursive: true });
  return home;
}

export function editRequests(
  store: Store,
  shelves: Shelves,
  dialogs: FileDialogs,
  window: BrowserWindow,
): Handlers<EditRequests> {
  const inTurn = <T>(work: () => Promise<T>): Promise<T> => store.beforeQuitting('world edits', work);
  /** Null for a world that is edited only as a copy. */
  const ownFolder = async (player: number, id: string): Promise<string | null> =>
    isAHeist(id)
      ? null
      : shelves.use(player, (shelf) => (shelf.world(id).isShared ? null : shelf.folderOf(shelf.world(id))));
  const write = async (player: number, world: string, changes: FileChange[]): Promise<FilesWritten> => {
    const folder = await ownFolder(player, world);
    return folder ? writeWorldFiles(folder, changes) : { written: [], problem: EDIT_TEXT.notYours };
  };

  return {
    readExample: { accepts: z.tuple([]), answer: () => readWorldFolder(shipped('starter')) },
    createWorld: {
      accepts: z.tuple([playerId, z.string(), texts, z.nullable(z.string())]),
      answer: ([player, title, files, picturesOf]) =>
        inTurn(async () => {
          const pictures = picturesOf === null ? null : await folderOfWorld(shelves, player, picturesOf);
          const makeIn = (parent: string): Promise<string> => makeWorld(parent, title, files, pictures);
          try {
            // Windows may guard Documents against programs that it does not know.
            const folder = await homeOfNewWorlds()
              .then(makeIn)
              .catch(async () => {
                const parent = await dialogs.pickFolder(window, SHELF_TEXT.whereNew, 'worlds');
                return parent && makeIn(parent);
              });
            if (!folder) return { entry: null, problem: null };
            // It has no saves and no identity, even if another world once had its folder's name.
            return await shelves.use(player, (shelf) => shelf.shelve(unreadWorld(newWorldId(), folder)));
          } catch (error) {
            return { entry: null, problem: SHELF_TEXT.notMade(error) };
          }
        }),
    },
    writeWorld: {
      accepts: z.tuple([playerId, z.string(), z.array(change)]),
      answer: ([player, world, changes]) => inTurn(() => write(player, world, changes)),
    },
    leaveWorld: {
      accepts: z.tuple([playerId, z.string(), z.array(change), z.object({ title: z.string(), texts })]),
      answer: ([player, world, changes, spare]) =>
        inTurn(async () => {
          const last = await write(player, world, changes).catch(() => null);
          if (last?.written.length === changes.length) return;
          const pictures = await folderOfWorld(shelves, player, world).catch(() => null);
          // Nobody is left to ask, and whatever stopped the write may bar Documents, or the pictures, as well.
          const folder = await homeOfNewWorlds()
            .then((home) => makeWorld(home, spare.title, spare.texts, pictures))
            .catch(async () =>
              makeWorld(await homeOfNewWorlds(app.getPath('userData')), spare.title, spare.texts, null),
            );
          await shelves.use(player, (shelf) => shelf.shelve(unreadWorld(newWorldId(), folder)));
        }),
    },
    swapPicture: {
      accepts: z.tuple([playerId, z.string(), text(200), z.nullable(picture)]),
      answer: ([player, world, room, next]) =>
        inTurn(async () => {
          const folder = await ownFolder(player, world);
          return folder ? swapPicture(folder, room, next) : EDIT_TEXT.notYours;
        }),
    },
  };
}
