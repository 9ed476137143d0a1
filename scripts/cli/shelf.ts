import { homedir, tmpdir } from 'node:os';
import path from 'node:path';
import { Store } from '../../main/storage/store';
import { sweep } from '../../main/sweep';
import { offerArchive, offerFolder } from '../../main/worlds/arrivals';
import type { Shelf } from '../../main/worlds/shelf';
import { Shelves } from '../../main/worlds/shelves';
import type { AddedWorld, WorldEntry } from '../../renderer/games/jewel-thief/contract';
import { isAnArchiveFile } from './worlds';

/** The command line has a shelf of its own here, and each world's saves in the folder of its ID. */
export const home = (): string => path.join(homedir(), '.dragon-arcade');

/** Another command may be running, but not for as long as this. */
const STALE_AFTER_MS = 10 * 60_000;

export async function withShelf<T>(work: (shelf: Shelf) => Promise<T>): Promise<T> {
  const shelves = new Shelves(new Store(home()), home(), { everyone: () => [1], savesFolderOf: () => '' });
  await sweep(home(), tmpdir(), shelves, Date.now() - STALE_AFTER_MS);
  return shelves.use(1, work);
}

/** Nobody can be asked here. So a world is new unless it states otherwise, and `doubts` are those that it might have been. */
export async function shelved(shelf: Shelf, place: string): Promise<AddedWorld & { doubts: WorldEntry[] }> {
  const arrival = await ((await isAnArchiveFile(place)) ? offerArchive : offerFolder)(shelf, place);
  if (!('accept' in arrival)) return { ...arrival, doubts: [] };
  const { world, rivals } = arrival.offer;
  const same = rivals.find(({ edition }) => edition !== null && world.edition !== null);
  return { ...(await arrival.accept(same?.id ?? null)), doubts: same ? [] : rivals };
}
