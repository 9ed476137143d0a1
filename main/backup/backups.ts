import { randomUUID } from 'node:crypto';
import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import stubborn from 'stubborn-fs';
import { everyoneIn, freeNameFor, nextIdIn } from '../../renderer/core/players';
import type { Restored, Written } from '../../renderer/core/requests';
import { PATIENCE, realDisk } from '../storage/disk';
import { folderFor, PLAYERS_FOLDER, type Players } from '../storage/players';
import type { Store } from '../storage/store';
import { faultText, readBackupFile, writeBackupFile } from './backup-file';
import { belongingsIn, checkBelonging } from './belongings';

/** Carries a player to another PC, in one file. */
export class Backups {
  readonly #dataFolder: string;
  readonly #store: Store;
  readonly #players: Players;

  constructor(dataFolder: string, store: Store, players: Players) {
    this.#dataFolder = dataFolder;
    this.#store = store;
    this.#players = players;
  }

  async backUp(id: number, file: string): Promise<Written> {
    const player = everyoneIn(this.#players.roster).find((each) => each.id === id);
    if (!player) throw new Error('Refused: unknown player');
    try {
      await this.#store.settled();
      const files = await belongingsIn(path.join(this.#dataFolder, folderFor(id)));
      await writeBackupFile(file, { profile: { name: player.name, portrait: player.portrait }, files });
      return { problem: null };
    } catch (error) {
      return { problem: `The backup could not be made: ${faultText(error)}.` };
    }
  }

  /** Adds a player. The whole backup is checked first, and the player's folder appears whole or not at all. */
  async restore(file: string): Promise<Restored> {
    let staged: string | undefined;
    try {
      const { profile, files } = await readBackupFile(file, checkBelonging);
      staged = path.join(this.#dataFolder, PLAYERS_FOLDER, `${randomUUID()}.tmp`);
      await mkdir(staged, { recursive: true });
      for (const [name, bytes] of files) {
        await mkdir(path.dirname(path.join(staged, name)), { recursive: true });
        await writeFile(path.join(staged, name), bytes, { flush: true });
      }

      const id = nextIdIn(this.#players.roster);
      await stubborn.retry.rename(PATIENCE)(staged, path.join(this.#dataFolder, folderFor(id)));
      const name = freeNameFor(this.#players.roster, profile.name);
      return { name, ...(await this.#players.change({ type: 'add', profile: { ...profile, name } })) };
    } catch (error) {
      if (staged) await realDisk.remove(staged).catch(() => {});
      return {
        name: null,
        problem: `${path.basename(file)} could not be restored: ${faultText(error)}. Nothing has changed.`,
      };
    }
  }
}
