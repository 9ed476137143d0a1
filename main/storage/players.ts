import path from 'node:path';
import { jsonFormat } from '../../renderer/core/formats';
import {
  changedRoster,
  everyoneIn,
  FIRST_PLAYER,
  inJoiningOrder,
  LONE_PLAYER,
  type Roster,
  type RosterChange,
  rosterSchema,
  unnamedPlayer,
} from '../../renderer/core/players';
import type { Written } from '../../renderer/core/requests';
import { DAYS_FOLDER } from './days';
import { DOCUMENTS } from './documents';
import type { Store, StoredFile } from './store';

export const rosterFile: StoredFile<Roster> = {
  path: 'players.json',
  format: jsonFormat(rosterSchema),
  salvage: { initial: { players: [], removed: [] }, names: { players: 'player’s name', removed: 'player’s name' } },
};

/** Within a player's folder, where each world's saves are. */
export const SAVES_FOLDER = 'worlds';
export const PLAYERS_FOLDER = 'players';

/** The first player's folder is the data folder itself, so what was stored before there were players never moves. */
export const folderFor = (id: number): string => (id === FIRST_PLAYER ? '' : path.join(PLAYERS_FOLDER, String(id)));

/** The files and folders, within a player's folder, that are that player's own. */
export const BELONGINGS = [...[...DOCUMENTS.values()].map((file) => file.path), DAYS_FOLDER, SAVES_FOLDER];

/** True once nothing of the player's is left. */
async function erase(store: Store, id: number): Promise<boolean> {
  const owned = id === FIRST_PLAYER ? BELONGINGS : [folderFor(id)];
  const results = await Promise.all(owned.map((name) => store.remove(name)));
  return results.every(({ problem }) => problem === null);
}

/** Who plays on this machine, and whose files are where. */
export class Players {
  /** What went wrong in reading the roster, for the player. */
  readonly problem: string | null;
  readonly #store: Store;
  #roster: Roster;

  private constructor(store: Store, roster: Roster, problem: string | null) {
    this.#store = store;
    this.#roster = roster;
    this.problem = problem;
  }

  /** Carries out the removals of the last launch, and takes in any player's folder that the roster has lost. */
  static async load(store: Store): Promise<Players> {
    const { value, problem } = await store.read(rosterFile);
    const stored = value ?? LONE_PLAYER;
    // An earlier copy of a damaged roster may list a removal that was then undone, so it erases nobody.
    const [spared, doomed] = problem ? [stored.removed, []] : [[], stored.removed];
    const erased = await Promise.all(doomed.map(({ id }) => erase(store, id)));

    const known = new Set(everyoneIn(stored).map(({ id }) => id));
    const folders = (await store.list(PLAYERS_FOLDER)).filter((name) => /^[1-9]\d{0,8}$/.test(name)).map(Number);
    const isFirstLost = problem !== null && (await store.list('')).some((name) => BELONGINGS.includes(name));
    const strays = [...(isFirstLost ? [FIRST_PLAYER] : []), ...folders]
      .filter((id) => !known.has(id))
      .map(unnamedPlayer);

    const roster = {
      players: inJoiningOrder([...stored.players, ...spared, ...strays]),
      playing: stored.playing,
      removed: doomed.filter((_, place) => !erased[place]),
    };
    if (stored.removed.length + strays.length > 0) await store.write(rosterFile, roster);
    return new Players(store, roster, problem);
  }

  get roster(): Roster {
    return this.#roster;
  }

  folderOf(id: number): string {
    if (!everyoneIn(this.#roster).some((player) => player.id === id)) throw new Error('Refused: unknown player');
    return folderFor(id);
  }

  /** The change holds until the app closes, even if it cannot be stored. */
  change(change: RosterChange): Promise<Written> {
    this.#roster = changedRoster(this.#roster, change);
    return this.#store.write(rosterFile, this.#roster);
  }
}
