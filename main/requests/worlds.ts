import { stat } from 'node:fs/promises';
import path from 'node:path';
import { app, type BrowserWindow, shell } from 'electron';
import * as z from 'zod/mini';
import { text } from '../../renderer/core/schemas';
import type { AddedWorld, WorldRequests } from '../../renderer/games/jewel-thief/contract';
import { HEISTS } from '../../renderer/games/jewel-thief/contract';
import { reasonFor } from '../storage/disk';
import type { Store } from '../storage/store';
import type { FileDialogs } from '../windows/file-dialogs';
import { readFloorImage, readWorldFolder, stampOf } from '../worlds/folder';
import { KnownWorlds } from '../worlds/known-worlds';
import { copyStarter } from '../worlds/new-world';
import type { Handlers } from './gateway';

const id = z.string();
const name = text(2000);
const CANCELLED: AddedWorld = { entry: null, problem: null };

const shipped = (world: string): string => path.join(app.getAppPath(), 'data', world);

export function worldRequests(store: Store, dialogs: FileDialogs, window: BrowserWindow): Handlers<WorldRequests> {
  const known = new KnownWorlds(
    store,
    HEISTS.map((heist) => ({ ...heist, folder: shipped(heist.id) })),
  );
  const folderOf = async (world: string): Promise<string> => (await known.find(world)).folder;

  /** One of a world's files stands for its folder. */
  const add = async (chosen: string): Promise<AddedWorld> => {
    const found = await stat(chosen).catch(() => null);
    const folder = found?.isFile() ? path.dirname(chosen) : chosen;
    const { files, failures } = await readWorldFolder(folder);
    const isAWorld = found && Object.keys(files).length + failures.length > 0;
    return isAWorld
      ? known.add(folder)
      : {
          entry: null,
          problem: `${path.basename(folder)} has no Room.txt in it. Choose the folder that holds a world’s files.`,
        };
  };

  return {
    listWorlds: { accepts: z.tuple([]), answer: () => known.list() },
    addWorld: {
      accepts: z.tuple([z.string().check(z.refine((folder) => path.isAbsolute(folder)))]),
      answer: ([folder]) => add(folder),
    },
    chooseWorld: {
      accepts: z.tuple([]),
      async answer() {
        const folder = await dialogs.pickFolder(window, 'Open a world folder', 'a world');
        return folder ? add(folder) : CANCELLED;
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
          return await known.add(folder);
        } catch (error) {
          return {
            entry: null,
            problem: `The new world could not be made there: ${reasonFor(error)}. Choose another place.`,
          };
        }
      },
    },
    forgetWorld: { accepts: z.tuple([id]), answer: ([world]) => known.forget(world) },
    showWorld: {
      accepts: z.tuple([id]),
      answer: async ([world]) => void shell.openPath(await folderOf(world)),
    },
    readWorld: { accepts: z.tuple([id]), answer: async ([world]) => readWorldFolder(await folderOf(world)) },
    worldStamp: { accepts: z.tuple([id]), answer: async ([world]) => stampOf(await folderOf(world)) },
    readFloorImage: {
      accepts: z.tuple([id, name]),
      answer: async ([world, floor]) => readFloorImage(await folderOf(world), floor),
    },
  };
}
