import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Page } from '@playwright/test';
import { writeArchive } from '../../main/worlds/archive';
import { Copies } from '../../main/worlds/copies';
import type { Contents } from '../../main/worlds/folder';
import { type KnownWorld, shelfFile, worldsFile } from '../../main/worlds/shelf-file';
import { FIRST_PLAYER } from '../../renderer/core/players';
import type { Written } from '../../renderer/core/requests';
import { type AddedWorld, type SaveListing, type Stowed, saveFormat } from '../../renderer/games/jewel-thief/contract';
import { releasedSample } from '../drive/samples';
import { Failure } from '../failure';
import { answer, untilKilled } from './asking';

const IDENTITY = '0f8b6a52-3c1d-4e7f-9a20-5b1c0a7e90d2';
const OLD_SHELF = releasedSample(worldsFile.path, 2);
const OLD_WORLDS = worldsFile.format.decode(OLD_SHELF).value.map(({ id }) => id);
const PLACES = ['soak-a', 'soak-b'];

function contentsOf(edition: number): Contents {
  return new Map([
    ['Room.txt', Buffer.from(`R1%F1%Edition ${edition}%Plain.%,,,%0`)],
    ['cover.png', Buffer.alloc(2 ** 18, edition)],
  ]);
}

/** The common shelf is handed out, a shared world gets edition after edition, and a save moves to and fro. */
export class Worlds {
  /** The last edition reported as taken, and the last one offered. */
  editions = 0;
  moves = 0;
  #offered = 0;
  readonly #dataFolder: string;

  constructor(dataFolder: string) {
    this.#dataFolder = dataFolder;
  }

  /** Once, with no kill, so that there is always something to lose. */
  async begin(page: Page): Promise<void> {
    const save = saveFormat.decode(releasedSample('save.txt')).value;
    await answer(page, 'writeSave', FIRST_PLAYER, PLACES[0], 'moved', save);
    await this.#moveTheSave(page);
    await this.#takeAnEdition(page);
  }

  /** It is handed out when the app first needs a shelf, which `verify` never makes it do. */
  layOut(): void {
    writeFileSync(path.join(this.#dataFolder, worldsFile.path), OLD_SHELF);
  }

  async changeUntilKilled(page: Page): Promise<void> {
    await Promise.all([untilKilled(() => this.#takeAnEdition(page)), untilKilled(() => this.#moveTheSave(page))]);
  }

  async verify(page: Page): Promise<void> {
    const [common, first, second] = [
      this.#worldsIn(worldsFile, '.'),
      this.#worldsIn(shelfFile, 'worlds'),
      this.#worldsIn(shelfFile, path.join('players', '2', 'worlds')),
    ];
    const hasTheOld = (worlds: KnownWorld[]): boolean => worlds.some(({ id }) => OLD_WORLDS.includes(id));
    if (!hasTheOld(common) && !(hasTheOld(first) && hasTheOld(second)))
      throw new Failure('The common shelf was emptied before every player had it.');

    const [world, twin] = first.filter(({ isShared }) => isShared);
    const number = world?.edition?.number ?? 0;
    if (!world || twin || ![this.editions, this.#offered].includes(number))
      throw new Failure(`The shelf lost edition ${this.editions}: ${JSON.stringify(first)}`);
    const folder = new Copies(this.#dataFolder).folderOf(world.folder);
    for (const [name, bytes] of contentsOf(number))
      if (!readFileSync(path.join(folder, name)).equals(bytes))
        throw new Failure(`Edition ${number} lost its ${name}.`);
    this.editions = this.#offered = number;

    if (!(await this.#savesIn(page)).flat().some(({ summary }) => summary))
      throw new Failure('A save was lost while it was moved.');
  }

  /** The temporary files of ours that are in the data folder. */
  get leftovers(): string[] {
    const below = (folder: string): string[] => {
      try {
        return readdirSync(path.join(this.#dataFolder, folder), { recursive: folder !== '.', encoding: 'utf8' });
      } catch {
        // The app is deleting something in it.
        return [`${folder}.tmp`];
      }
    };
    return ['.', 'players', 'worlds', 'shared'].flatMap(below).filter((name) => /\.tmp(-[\da-f]+)?$/.test(name));
  }

  #worldsIn({ path: name, format }: typeof shelfFile, folder: string): KnownWorld[] {
    const file = path.join(this.#dataFolder, folder, name);
    return existsSync(file) ? format.decode(readFileSync(file, 'utf8')).value : [];
  }

  #savesIn(page: Page): Promise<SaveListing[][]> {
    return Promise.all(PLACES.map((place) => answer<SaveListing[]>(page, 'listSaves', FIRST_PLAYER, place)));
  }

  async #moveTheSave(page: Page): Promise<void> {
    const [here = [], there = []] = await this.#savesIn(page);
    const [places, saves] = here.length > 0 ? [PLACES, here] : [PLACES.toReversed(), there];
    const names = saves.map(({ name }) => name);
    await answer<Written>(page, 'moveSaves', FIRST_PLAYER, ...places, names, false);
    this.moves++;
  }

  async #takeAnEdition(page: Page): Promise<void> {
    const [file, number] = [path.join(this.#dataFolder, 'soak.heist'), ++this.#offered];
    await writeArchive(file, contentsOf(number), { identity: IDENTITY, number, digest: '' });
    const { offer } = await answer<AddedWorld>(page, 'addWorld', FIRST_PLAYER, file);
    await answer(page, 'acceptOffer', offer?.token, offer?.rivals[0]?.id ?? null);
    this.editions = number;
    for (const { key, spareBytes } of await answer<Stowed[]>(page, 'listStowed', FIRST_PLAYER))
      if (spareBytes !== null) await answer(page, 'deleteStowed', key);
  }
}
