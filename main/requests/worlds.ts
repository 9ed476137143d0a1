import { stat } from 'node:fs/promises';
import path from 'node:path';
import { app, type BrowserWindow, shell } from 'electron';
import * as z from 'zod/mini';
import { playerId } from '../../renderer/core/players';
import { text } from '../../renderer/core/schemas';
import {
  type AddedWorld,
  HEISTS,
  isAHeist,
  type WorldEntry,
  type WorldRequests,
} from '../../renderer/games/jewel-thief/contract';
import type { FileDialogs } from '../windows/file-dialogs';
import { isAnArchive } from '../worlds/archive-names';
import type { Arrival, Proposal } from '../worlds/arrivals';
import { isAFolder, readPicture, readWorldFolder, stampOf } from '../worlds/folder';
import type { Shelf } from '../worlds/shelf';
import type { Shelves } from '../worlds/shelves';
import { deleteSpare, listStowed, putBack } from '../worlds/storeroom';
import { SHELF_TEXT } from '../worlds/text';
import type { Handlers } from './gateway';

const whose = [playerId, z.string()] as const;
const CANCELLED: AddedWorld = { entry: null, problem: null };
export const shipped = (world: string): string => path.join(app.getAppPath(), 'data', world);
// The code for archives is not needed to start the app.
const arrivals = (): Promise<typeof import('../worlds/arrivals')> => import('../worlds/arrivals');
const sharing = (): Promise<typeof import('../worlds/sharing')> => import('../worlds/sharing');

function heistEntry({ id, name }: (typeof HEISTS)[number]): WorldEntry {
  return {
    id,
    name,
    folder: shipped(id),
    author: null,
    outline: null,
    edition: null,
    isShared: false,
    isMissing: false,
  };
}

/** One of a world's files stands for its folder. */
async function withWorldAt(chosen: string, then: (folder: string) => Promise<Arrival>): Promise<Arrival> {
  const found = await stat(chosen).catch(() => null);
  const folder = found?.isFile() ? path.dirname(chosen) : chosen;
  const { files, failures } = await readWorldFolder(folder);
  if (found && Object.keys(files).length + failures.length > 0) return then(folder);
  return { entry: null, problem: SHELF_TEXT.noWorldIn(path.basename(folder)) };
}

export const folderOfWorld = async (shelves: Shelves, player: number, world: string): Promise<string> =>
  isAHeist(world) ? shipped(world) : shelves.use(player, (shelf) => shelf.folderOf(shelf.world(world)));

export function worldRequests(shelves: Shelves, dialogs: FileDialogs, window: BrowserWindow): Handlers<WorldRequests> {
  /** The page shows one offer at a time. */
  let waiting: Proposal | null = null;
  const take = (token: string): Proposal | null => {
    const taken = waiting?.offer.token === token ? waiting : null;
    if (taken) waiting = null;
    return taken;
  };
  const receive = async (player: number, look: (shelf: Shelf) => Promise<Arrival>): Promise<AddedWorld> => {
    const arrival = await shelves.use(player, look);
    if (!('accept' in arrival)) return arrival;
    waiting = arrival;
    return { ...CANCELLED, offer: arrival.offer };
  };
  const add = async (player: number, chosen: string | undefined): Promise<AddedWorld> => {
    if (chosen === undefined) return CANCELLED;
    const { offerArchive, offerFolder } = await arrivals();
    return isAnArchive(chosen) && !(await isAFolder(chosen))
      ? receive(player, (shelf) => offerArchive(shelf, chosen))
      : receive(player, (shelf) => withWorldAt(chosen, (folder) => offerFolder(shelf, folder)));
  };
  const folderOf = (player: number, world: string): Promise<string> => folderOfWorld(shelves, player, world);

  return {
    listWorlds: {
      accepts: z.tuple([playerId]),
      async answer([player]) {
        const own = await shelves.use(player, (shelf) => shelf.list());
        return { worlds: [...HEISTS.map(heistEntry), ...own], problem: shelves.takeProblem(player) };
      },
    },
    listUnfinished: {
      accepts: z.tuple([playerId]),
      answer: ([player]) => shelves.use(player, (shelf) => shelf.unfinished(HEISTS)),
    },
    addWorld: {
      accepts: z.tuple([playerId, z.string().check(z.refine((chosen) => path.isAbsolute(chosen)))]),
      answer: ([player, chosen]) => add(player, chosen),
    },
    chooseWorld: {
      accepts: z.tuple([playerId]),
      answer: async ([player]) => add(player, await dialogs.pickFolder(window, SHELF_TEXT.whichFolder, 'a world')),
    },
    chooseSharedWorld: {
      accepts: z.tuple([playerId]),
      answer: async ([player]) => add(player, await dialogs.pickArchive(window)),
    },
    findWorld: {
      accepts: z.tuple([...whose]),
      async answer([player, world]) {
        const chosen = await dialogs.pickFolder(window, SHELF_TEXT.whereNow, 'a world');
        if (!chosen) return CANCELLED;
        const { offerFound } = await arrivals();
        return receive(player, (shelf) => withWorldAt(chosen, (folder) => offerFound(shelf, world, folder)));
      },
    },
    acceptOffer: {
      accepts: z.tuple([z.string(), z.nullable(z.string())]),
      answer([token, inPlaceOf]) {
        const proposal = take(token);
        return proposal ? shelves.inTurn(() => proposal.accept(inPlaceOf)) : CANCELLED;
      },
    },
    declineOffer: { accepts: z.tuple([z.string()]), answer: ([token]) => void take(token) },
    packingList: {
      accepts: z.tuple([...whose]),
      async answer([player, world]) {
        const { parcelOf, packingListOf } = await sharing();
        const parcel = await parcelOf(await folderOf(player, world));
        if (typeof parcel === 'string') return parcel;
        return shelves.use(player, (shelf) => packingListOf(parcel, shelf.world(world).edition));
      },
    },
    shareWorld: {
      accepts: z.tuple([...whose, z.array(z.string()), z.boolean()]),
      async answer([player, world, listed, asNew]) {
        const folder = await folderOf(player, world);
        const file = await dialogs.pickArchiveFile(window, `${path.basename(folder)}.heist`);
        if (!file) return null;
        const { parcelOf, shareWorld } = await sharing();
        const [name, parcel] = [path.basename(file), await parcelOf(folder)];
        if (typeof parcel === 'string') return { name, problem: parcel };
        if ([...parcel.contents.keys()].join('/') !== listed.join('/'))
          return { name, problem: SHELF_TEXT.changedSinceListed };
        const written = await shelves.use(player, (shelf) =>
          shareWorld(shelf, world, parcel, asNew ? null : shelf.world(world).edition, file),
        );
        return { name, ...written };
      },
    },
    forgetWorld: {
      accepts: z.tuple([...whose]),
      answer: ([player, world]) => shelves.use(player, (shelf) => shelf.change(world, { isShelved: false })),
    },
    listStowed: { accepts: z.tuple([playerId]), answer: ([player]) => listStowed(shelves, player) },
    putBack: { accepts: z.tuple([...whose]), answer: ([player, key]) => putBack(shelves, player, key) },
    deleteStowed: { accepts: z.tuple([z.string()]), answer: ([key]) => deleteSpare(shelves, key) },
    showWorld: {
      accepts: z.tuple([...whose]),
      answer: async ([player, world]) => void shell.openPath(await folderOf(player, world)),
    },
    readWorld: {
      accepts: z.tuple([...whose]),
      answer: async ([player, world]) => readWorldFolder(await folderOf(player, world)),
    },
    worldStamp: {
      accepts: z.tuple([...whose]),
      answer: async ([player, world]) => stampOf(await folderOf(player, world)),
    },
    readPicture: {
      accepts: z.tuple([...whose, text(2000)]),
      answer: async ([player, world, floor]) => readPicture(await folderOf(player, world), floor),
    },
  };
}
