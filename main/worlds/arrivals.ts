import { randomUUID } from 'node:crypto';
import path from 'node:path';
import {
  type AddedWorld,
  folded,
  type Offer,
  type Rival,
  summarise,
  type WorldFacts,
} from '../../renderer/games/jewel-thief/contract';
import { readArchive, refusalOf } from './archive';
import { copyCalled, partsOf } from './copies';
import { digestOf, type Edition } from './edition';
import { picturesCalled } from './file-names';
import { isAFolder, readContents } from './folder';
import { newWorldId, worldIdOf } from './identity';
import { nameOf, type Shelf } from './shelf';
import { type KnownWorld, unreadWorld } from './shelf-file';
import { ARCHIVE_FAULTS, ArchiveFault, SHELF_TEXT } from './text';

/** An offer, and the only way in which it changes anything. */
export interface Proposal {
  offer: Offer;
  accept(inPlaceOf: string | null): Promise<AddedWorld>;
}

export type Arrival = AddedWorld | Proposal;

const shareATitle = (one: KnownWorld, other: KnownWorld): boolean =>
  folded(one.title ?? '') === folded(other.title ?? '');

function factsOf(world: KnownWorld): WorldFacts {
  return { name: nameOf(world), author: world.author, outline: world.outline, edition: world.edition?.number ?? null };
}

function standing(offered: Edition | null, kept: Edition | null): Rival['offered'] {
  if (!offered || !kept || offered.number === kept.number) return 'unknown';
  return offered.number > kept.number ? 'newer' : 'older';
}

/** Those on the shelf first, and then the latest edition. */
async function asRivals(shelf: Shelf, worlds: KnownWorld[], edition: Edition | null = null): Promise<Rival[]> {
  const rivals = worlds.map(async (world) => ({
    ...(await shelf.entryFor(await shelf.refreshed(world))),
    isShelved: world.isShelved,
    offered: standing(edition, world.edition),
  }));
  return (await Promise.all(rivals)).sort(
    (a, b) => Number(b.isShelved) - Number(a.isShelved) || (b.edition ?? 0) - (a.edition ?? 0),
  );
}

function proposal(offer: Omit<Offer, 'token'>, accept: Proposal['accept']): Proposal {
  return {
    offer: { ...offer, token: randomUUID() },
    accept(inPlaceOf) {
      const isOffered = inPlaceOf === null ? offer.kind !== 'found' : offer.rivals.some(({ id }) => id === inPlaceOf);
      if (!isOffered) throw new Error('Refused: that was not offered');
      return accept(inPlaceOf);
    },
  };
}

/** Where both state an identity, that decides. Otherwise one title, or none on either, is reason to ask. */
function mayBeOne(kept: KnownWorld, offered: KnownWorld): boolean {
  return kept.edition && offered.edition
    ? kept.edition.identity === offered.edition.identity
    : shareATitle(kept, offered);
}

/** Reads an archive, and writes nothing. One that is on the shelf already needs no answer. */
export async function offerArchive(shelf: Shelf, file: string): Promise<Arrival> {
  const refused = (error: unknown): AddedWorld => ({ entry: null, problem: refusalOf(file, error) });
  try {
    const { contents, edition } = await readArchive(file);
    const { firstError, title, author, outline } = await summarise(await readContents(contents));
    if (firstError) throw new ArchiveFault(ARCHIVE_FAULTS.holdsErrors(firstError));
    const digest = digestOf(contents);
    const copy = copyCalled(newWorldId(), digest, path.parse(file).name);
    const world = { ...unreadWorld(partsOf(copy).id, copy, true), title, author, outline, edition };

    const same = shelf.worlds.find(
      (kept) =>
        kept.isShared && partsOf(kept.folder).digest === digest && (!kept.edition || !edition || mayBeOne(kept, world)),
    );
    const entry = same?.isShelved ? await shelf.entryFor(same) : null;
    if (entry && !entry.isMissing) return { entry, problem: null };
    const alike = await asRivals(shelf, same ? [] : shelf.worlds.filter((kept) => mayBeOne(kept, world)), edition);
    // An author's own folder never gives way to an archive.
    const rivals = alike.filter(({ isShared, isMissing }) => isShared || isMissing);
    const cover = contents.get(picturesCalled(['cover'], [...contents.keys()])[0] ?? '') ?? null;

    const offer = { kind: 'archive' as const, world: factsOf(world), source: path.basename(file), cover, rivals };
    return proposal(offer, (inPlaceOf) => {
      const taken = same ? { ...same, edition: edition ?? same.edition } : { ...world, id: inPlaceOf ?? world.id };
      return shelf.copies.unpack(taken.folder, contents).then(() => shelf.shelve(taken), refused);
    });
  } catch (error) {
    return refused(error);
  }
}

/** Version 1 kept saves under the hash of the path, even for a folder that was then taken off its list. */
async function hasUnlistedSaves(shelf: Shelf, folder: string): Promise<boolean> {
  const id = worldIdOf(folder);
  return shelf.worlds.every((world) => world.id !== id) && (await shelf.savesOf(id).hasAny());
}

function folderProposal(shelf: Shelf, kind: Offer['kind'], found: KnownWorld, rivals: Rival[]): Proposal {
  const offer = { kind, world: factsOf(found), source: shelf.folderOf(found), cover: null, rivals };
  return proposal(offer, (id) =>
    shelf.shelve(id === null ? found : { ...found, id, edition: shelf.world(id).edition }),
  );
}

/** A folder states no identity. It is the world that was there before, or a new one, unless a missing one may have moved. */
export async function offerFolder(shelf: Shelf, folder: string): Promise<Arrival> {
  const there = shelf.worldAt(folder);
  if (there) return shelf.shelve(there);
  if (await hasUnlistedSaves(shelf, folder)) return shelf.shelve(await shelf.read(worldIdOf(folder), folder));

  const found = await shelf.read(newWorldId(), folder);
  const shareAName = (kept: KnownWorld): boolean =>
    folded(path.win32.basename(kept.folder) || nameOf(kept)) === folded(path.basename(folder));
  const alike = shelf.worlds.filter((kept) => shareATitle(kept, found) || shareAName(kept));
  const areThere = await Promise.all(alike.map((kept) => isAFolder(shelf.folderOf(kept))));
  const missing = alike.filter((_, place) => !areThere[place]);
  if (missing.length === 0) return shelf.shelve(found);
  return folderProposal(shelf, 'folder', found, await asRivals(shelf, missing));
}

/** The player has said where a missing world now is. Another world's folder is refused, since it would lose its saves. */
export async function offerFound(shelf: Shelf, id: string, folder: string): Promise<Arrival> {
  const [missing, there] = [shelf.world(id), shelf.worldAt(folder)];
  if (there === missing) return shelf.shelve(missing);
  const found = await shelf.read(id, folder);
  if (!there && !(await hasUnlistedSaves(shelf, folder)))
    return folderProposal(shelf, 'found', found, await asRivals(shelf, [missing]));
  const problem = SHELF_TEXT.holdsAnother(
    path.basename(folder),
    nameOf(found),
    nameOf(missing),
    Boolean(there?.isShelved),
  );
  return { entry: null, problem };
}
