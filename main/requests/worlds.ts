import { stat } from 'node:fs/promises';
import path from 'node:path';
import { app, type BrowserWindow, shell } from 'electron';
import * as z from 'zod/mini';
import { text } from '../../renderer/core/schemas';
import { type AddedWorld, HEISTS, type WorldRequests } from '../../renderer/games/jewel-thief/contract';
import { reasonFor } from '../storage/disk';
import { SAVES_FOLDER } from '../storage/players';
import type { Store } from '../storage/store';
import type { FileDialogs } from '../windows/file-dialogs';
import { isAnArchive } from '../worlds/archive-names';
import { readPicture, readWorldFolder, stampOf } from '../worlds/folder';
import { KnownWorlds } from '../worlds/known-worlds';
import { copyStarter } from '../worlds/new-world';
import type { Handlers } from './gateway';

const id = z.string();
const name = text(2000);
const CANCELLED: AddedWorld = { entry: null, problem: null };

const shipped = (world: string): string => path.join(app.getAppPath(), 'data', world);
const sharing = (): Promise<typeof import('../worlds/sharing')> => import('../worlds/sharing');

/** One of a world's files stands for its folder. */
async function withWorldAt(chosen: string, then: (folder: string) => Promise<AddedWorld>): Promise<AddedWorld> {
  const found = await stat(chosen).catch(() => null);
  const folder = found?.isFile() ? path.dirname(chosen) : chosen;
  const { files, failures } = await readWorldFolder(folder);
  if (found && Object.keys(files).length + failures.length > 0) return then(folder);
  const problem = `${path.basename(folder)} has no Room.txt in it. Choose the folder that holds a world’s files.`;
  return { entry: null, problem };
}

export function worldRequests(store: Store, dialogs: FileDialogs, window: BrowserWindow): Handlers<WorldRequests> {
  const known = new KnownWorlds(
    store,
    SAVES_FOLDER,
    HEISTS.map((heist) => ({ ...heist, folder: shipped(heist.id), author: null, isShared: false, isMissing: false })),
  );
  const add = async (chosen: string | undefined): Promise<AddedWorld> => {
    if (chosen === undefined) return CANCELLED;
    const isAFolder = (await stat(chosen).catch(() => null))?.isDirectory();
    return isAnArchive(chosen) && !isAFolder
      ? (await sharing()).addArchive(known, path.join(app.getPath('userData'), 'shared'), chosen)
      : withWorldAt(chosen, (folder) => known.add(folder));
  };

  return {
    listWorlds: { accepts: z.tuple([]), answer: () => known.list() },
    addWorld: {
      accepts: z.tuple([z.string().check(z.refine((chosen) => path.isAbsolute(chosen)))]),
      answer: ([chosen]) => add(chosen),
    },
    chooseWorld: {
      accepts: z.tuple([]),
      answer: async () => add(await dialogs.pickFolder(window, 'Open a world folder', 'a world')),
    },
    chooseSharedWorld: { accepts: z.tuple([]), answer: async () => add(await dialogs.pickArchive(window)) },
    findWorld: {
      accepts: z.tuple([id]),
      async answer([world]) {
        const chosen = await dialogs.pickFolder(window, 'Where is this world now?', 'a world');
        return chosen ? withWorldAt(chosen, (folder) => known.moveTo(world, folder)) : CANCELLED;
      },
    },
    createWorld: {
      accepts: z.tuple([]),
      async answer() {
        const parent = await dialogs.pickFolder(window, 'Choose where your new world’s folder goes', 'worlds');
        if (!parent) return CANCELLED;
        try {
          const folder = await copyStarter(shipped('starter'), parent);
          void shell.openPath(folder);
          return await known.addBrandNew(folder);
        } catch (error) {
          return {
            entry: null,
            problem: `The new world could not be made there: ${reasonFor(error)}. Choose another place.`,
          };
        }
      },
    },
    shareWorld: {
      accepts: z.tuple([id]),
      async answer([world]) {
        const folder = await known.folderOf(world);
        const file = await dialogs.pickArchiveFile(window, `${path.basename(folder)}.heist`);
        return file ? { name: path.basename(file), ...(await (await sharing()).shareWorld(folder, file)) } : null;
      },
    },
    forgetWorld: { accepts: z.tuple([id]), answer: ([world]) => known.forget(world) },
    showWorld: {
      accepts: z.tuple([id]),
      answer: async ([world]) => void shell.openPath(await known.folderOf(world)),
    },
    readWorld: { accepts: z.tuple([id]), answer: async ([world]) => readWorldFolder(await known.folderOf(world)) },
    worldStamp: { accepts: z.tuple([id]), answer: async ([world]) => stampOf(await known.folderOf(world)) },
    readPicture: {
      accepts: z.tuple([id, name]),
      answer: async ([world, floor]) => readPicture(await known.folderOf(world), floor),
    },
  };
}
