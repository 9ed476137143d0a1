import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { Store } from '../../../../main/storage/store';
import { offerArchive, offerFolder, offerFound } from '../../../../main/worlds/arrivals';
import { parcelOf, shareWorld } from '../../../../main/worlds/sharing';
import { Shelves } from '../../../../main/worlds/shelves';
import { gameOf, MANOR } from '../../renderer/games/jewel-thief/worlds';
import { scratchFolder } from '../../support/folders';

export const FILES = { 'Room.txt': MANOR.rooms, 'item.txt': MANOR.items, 'heist.txt': 'title%The Manor\nauthor%Zoë' };
export const OTHER = { 'Room.txt': 'R01%F1%Deck%Wet.%,,,%0', 'heist.txt': 'title%The Ship' };
export const GROWN = { ...FILES, 'Room.txt': `${MANOR.rooms}\nR07%F1%Den%New.%,,,` };

export const zipOf = (files) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, text]) => [name, typeof text === 'string' ? strToU8(text) : text]),
    ),
  );

/** Every file below a folder, with what it holds. */
export const filesBelow = (folder) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true })
      .filter((name) => statSync(path.join(folder, name)).isFile())
      .map((name) => [name.replaceAll('\\', '/'), readFileSync(path.join(folder, name), 'utf8')]),
  );

/** One PC, with a data folder under `data`. Each method acts for player 1 unless it is given another. */
export class Machine {
  home = scratchFolder();
  data = this.folderOf('data', {});

  constructor(players = [1]) {
    this.launch(players);
  }

  launch(players = this.players) {
    this.players = players;
    this.shelves = new Shelves(new Store(this.data), this.data, {
      everyone: () => this.players,
      savesFolderOf: (player) => (player === 1 ? 'worlds' : path.join('players', String(player), 'worlds')),
    });
    return this;
  }

  folderOf(name, files = FILES) {
    const folder = path.join(this.home, name);
    mkdirSync(folder, { recursive: true });
    for (const [file, text] of Object.entries(files)) writeFileSync(path.join(folder, file), text);
    return folder;
  }

  /** An archive that states no edition. */
  archiveOf(files, name = 'gift.heist') {
    writeFileSync(path.join(this.home, name), files instanceof Uint8Array ? files : zipOf(files));
    return path.join(this.home, name);
  }

  offer(place, player = 1) {
    return this.shelves.use(player, (shelf) => (place.endsWith('.heist') ? offerArchive : offerFolder)(shelf, place));
  }

  find(id, folder) {
    return this.shelves.use(1, (shelf) => offerFound(shelf, id, folder));
  }

  /** Opens it, and says yes to any question. */
  async open(place, inPlaceOf = null, player = 1) {
    const arrival = await this.offer(place, player);
    return (arrival.accept ? await arrival.accept(inPlaceOf) : arrival).entry;
  }

  async share(folder, name, asNew = false) {
    const [{ id }, parcel, file] = [await this.open(folder), await parcelOf(folder), path.join(this.home, name)];
    await this.shelves.use(1, (shelf) => shareWorld(shelf, id, parcel, asNew ? null : shelf.world(id).edition, file));
    return file;
  }

  list(player = 1) {
    return this.shelves.use(player, (shelf) => shelf.list());
  }

  takeOff(id, player = 1) {
    return this.shelves.use(player, (shelf) => shelf.change(id, { isShelved: false }));
  }

  savesOf(id, player = 1) {
    return this.shelves.use(player, (shelf) => shelf.savesOf(id));
  }

  async play(id, ...lines) {
    const saves = await this.savesOf(id);
    const game = gameOf(undefined, saves);
    await game.say(...lines);
    await saves.writeResume({ ...game.interpreter.run.resumePoint, transcript: [], typed: lines });
  }
}
