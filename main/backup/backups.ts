import { randomUUID } from 'node:crypto';
import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import stubborn from 'stubborn-fs';
import { everyoneIn, freeNameFor, nextIdIn } from '../../renderer/core/players';
import type { Restored, Written } from '../../renderer/core/requests';
import { PATIENCE, realDisk } from '../storage/disk';
import { folderFor, PLAYERS_FOLDER, type Players } from '../storage/players';
import type { Store } from '../storage/store';
import type { Contents } from '../worlds/folder';
import type { Shelves } from '../worlds/shelves';
import { readBackupFile, writeBackupFile } from './backup-file';
import { belongingsIn, checkBelonging } from './belongings';
import { packShelf, unpackShelf } from './shelved-worlds';
import { BACKUP_TEXT } from './text';

/** Carries a player to another PC, in one file. */
export class Backups {
  readonly #dataFolder: string;
  readonly #store: Store;
  readonly #players: Players;
  readonly #shelves: Shelves;

  constructor(dataFolder: string, store: Store, players: Players, shelves: Shelves) {
    this.#dataFolder = dataFolder;
    this.#store = store;
    this.#players = players;
    this.#shelves = shelves;
  }

  async backUp(id: number, file: string): Promise<Written> {
    const player = everyoneIn(this.#players.roster).find((each) => each.id === id);
    if (!player) throw new Error('Refused: unknown player');
    try {
      const worlds = await this.#shelves.use(id, packShelf);
      await this.#store.settled();
      const files = new Map([...(await belongingsIn(path.join(this.#dataFolder, folderFor(id)))), ...worlds]);
      await writeBackupFile(file, { profile: { name: player.name, portrait: player.portrait }, files });
      return { problem: null };
    } catch (error) {
      return { problem: BACKUP_TEXT.notMade(error) };
    }
  }

  /** Adds a player. The whole backup is checked first, and the player's folder appears whole or not at all. */
  async restore(file: string): Promise<Restored> {
    try {
      const { profile, files } = await readBackupFile(file, checkBelonging);
      const { own, copies } = unpackShelf(files);
      return await this.#shelves.inTurn(async () => {
        await this.#install(nextIdIn(this.#players.roster), own, copies);
        const name = freeNameFor(this.#players.roster, profile.name);
        return { name, ...(await this.#players.change({ type: 'add', profile: { ...profile, name } })) };
      });
    } catch (error) {
      return { name: null, problem: BACKUP_TEXT.notRestored(path.basename(file), error) };
    }
  }

  /** The shared worlds go first, so that the player never appears without them. */
  async #install(id: number, own: Map<string, Uint8Array>, copies: Map<string, Contents>): Promise<void> {
    const staged = path.join(this.#dataFolder, PLAYERS_FOLDER, `${randomUUID()}.tmp`);
    try {
      for (const [copy, contents] of copies) await this.#shelves.copies.unpack(copy, contents);
      await mkdir(staged, { recursive: true });
      for (const [name, bytes] of own) {
        await mkdir(path.dirname(path.join(staged, name)), { recursive: true });
        await writeFile(path.join(staged, name), bytes, { flush: true });
      }
      await stubborn.retry.rename(PATIENCE)(staged, path.join(this.#dataFolder, folderFor(id)));
    } catch (error) {
      await realDisk.remove(staged).catch(() => {});
      for (const copy of copies.keys()) await this.#shelves.copies.delete(copy).catch(() => {});
      throw error;
    }
  }
}
