import type { Written } from '../../renderer/core/requests';
import { isAHeist, type Stowed } from '../../renderer/games/jewel-thief/contract';
import { partsOf, STAGED } from './copies';
import { isAFolder } from './folder';
import { newWorldId } from './identity';
import { nameOf, type Shelf } from './shelf';
import { type KnownWorld, unreadWorld } from './shelf-file';
import type { Shelves } from './shelves';
import { STOREROOM_TEXT } from './text';

const keyOf = ({ isShared, folder, id }: KnownWorld): string => (isShared ? folder : id);

/** Worlds that the player took off the shelf, copies that nobody keeps, and saves whose world is not known. */
async function offTheShelf(shelf: Shelf, spares: string[]): Promise<KnownWorld[]> {
  const ids = new Set(shelf.worlds.map(({ id }) => id));
  const unlisted: KnownWorld[] = [];
  for (const copy of spares) {
    if (copy.endsWith(STAGED) || shelf.worlds.some(({ folder }) => folder === copy)) continue;
    // A copy lies under the ID that its world first had, so a world whose entry was lost finds its saves again.
    const id = ids.has(partsOf(copy).id) ? newWorldId() : partsOf(copy).id;
    ids.add(id);
    unlisted.push(await shelf.refreshed(unreadWorld(id, copy, true)));
  }
  const stranded = (await shelf.idsWithSaves()).filter((id) => !ids.has(id) && !isAHeist(id));
  return [
    ...shelf.worlds.filter(({ isShelved }) => !isShelved),
    ...unlisted,
    ...stranded.map((id) => ({ ...unreadWorld(id, ''), title: STOREROOM_TEXT.unknown })),
  ];
}

async function savesNote(shelf: Shelf, id: string): Promise<string[]> {
  const [saves, game] = await Promise.all([shelf.savesOf(id).list(), shelf.savesOf(id).whereabouts()]);
  const room = game?.roomName ?? saves[0]?.summary?.roomName;
  return [
    ...(saves.length > 0 ? [STOREROOM_TEXT.saves(saves.length)] : []),
    ...(room ? [STOREROOM_TEXT.lastIn(room)] : []),
  ];
}

export function listStowed(shelves: Shelves, player: number): Promise<Stowed[]> {
  return shelves.use(player, async (shelf) => {
    const spares = await shelves.spareCopies();
    const stowed = (await offTheShelf(shelf, spares)).map(async (world): Promise<Stowed> => {
      const [canGoBack, ofSaves] = await Promise.all([isAFolder(shelf.folderOf(world)), savesNote(shelf, world.id)]);
      const isSpare = world.isShared && spares.includes(world.folder);
      const source = world.isShared ? STOREROOM_TEXT.from(partsOf(world.folder).name) : world.folder;
      const edition = world.isShared && world.edition && STOREROOM_TEXT.edition(world.edition.number);
      const isKept = world.isShared && canGoBack && !isSpare;
      return {
        key: keyOf(world),
        name: nameOf(world),
        note: [...ofSaves, isKept && STOREROOM_TEXT.keptByAnother, edition, source].filter(Boolean).join(' · '),
        saves: ofSaves.length > 0 ? world.id : null,
        canGoBack,
        spareBytes: isSpare ? await shelf.copies.bytesIn(world.folder) : null,
      };
    });
    return (await Promise.all(stowed)).filter(({ saves, canGoBack }) => saves !== null || canGoBack);
  });
}

export function putBack(shelves: Shelves, player: number, key: string): Promise<Written> {
  return shelves.use(player, async (shelf) => {
    const world = (await offTheShelf(shelf, await shelves.spareCopies())).find((each) => keyOf(each) === key);
    return { problem: world ? (await shelf.shelve(world)).problem : STOREROOM_TEXT.gone };
  });
}

/** Everyone's saves of it stay. */
export function deleteSpare(shelves: Shelves, copy: string): Promise<Written> {
  return shelves.inTurn(async () => {
    if (!(await shelves.spareCopies()).includes(copy)) return { problem: STOREROOM_TEXT.mayBeShelved };
    return shelves.copies.delete(copy).then(
      () => ({ problem: null }),
      (error) => ({ problem: STOREROOM_TEXT.notDeleted(error) }),
    );
  });
}
