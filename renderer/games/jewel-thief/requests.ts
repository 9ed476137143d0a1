import type { Read, Written } from '../../core/requests';
import type { Resume, Save } from './contract';
import type { Chart } from './map/chart-schema';
import type { WorldFiles } from './world/files';

export interface WorldEntry {
  id: string;
  name: string;
  /** Only ever shown: a page names a world by its ID. */
  folder: string;
  author: string | null;
  /** Unpacked from somebody's archive. */
  isShared: boolean;
  isMissing: boolean;
}

/** With neither, the player has cancelled. */
export interface AddedWorld {
  entry: WorldEntry | null;
  problem: string | null;
}

/** The list of worlds belongs to the machine. */
export interface WorldRequests {
  listWorlds(): { worlds: WorldEntry[]; problem: string | null };
  /** For a folder or an archive that was dropped or double-clicked: the one time that a page names a path. */
  addWorld(folder: string): AddedWorld;
  chooseWorld(): AddedWorld;
  chooseSharedWorld(): AddedWorld;
  /** Asks where a missing world is now. */
  findWorld(world: string): AddedWorld;
  createWorld(): AddedWorld;
  /** With the name of the file. Null when the player cancels. */
  shareWorld(world: string): (Written & { name: string }) | null;
  forgetWorld(world: string): Written;
  showWorld(world: string): void;
  readWorld(world: string): WorldFiles;
  worldStamp(world: string): string;
  /** The image, or why it cannot be shown, or null when there is none. */
  readPicture(world: string, name: string): Uint8Array | string | null;
}

export interface SaveListing {
  name: string;
  /** Null for a file that cannot be read. */
  summary: { roomName: string; turns: number; run: string | null; savedAt: string | null } | null;
}

/** Where a game in progress stands. */
export interface Whereabouts {
  roomName: string;
  dead: boolean;
}

/** Saves belong to a player. */
export interface SaveRequests {
  listSaves(player: number, world: string): SaveListing[];
  readSave(player: number, world: string, name: string): Read<Save>;
  writeSave(player: number, world: string, name: string, save: Save): Written;
  deleteSave(player: number, world: string, name: string): Written;
  peekResume(player: number, world: string): Whereabouts | null;
  readResume(player: number, world: string): Read<Resume>;
  writeResume(player: number, world: string, resume: Resume): Written;
}

export type Keystroke = { text: string } | { key: 'Enter' | 'Backspace' };

export interface MapRequests {
  /** With no floor, the window follows the thief. */
  openMap(floor: string | null): void;
  closeMap(): void;
  closeMaps(): void;
  /** Takes the rooms that have changed, and says whether any map is still open. */
  showChart(update: Chart): boolean;
  /** The whole chart or null, as JSON, which crosses the bridge far faster than thousands of objects. */
  readChart(): string;
  walkTo(room: string): void;
  /** From a map that has the focus. */
  typeInGame(typed: Keystroke): void;
  /** From the game, once it has acted on a click or a key in a map. */
  takeTheKeyboard(): void;
  /** Null when the player cancels. */
  savePicture(floor: string, png: Uint8Array): Written | null;
}

export type ThiefRequests = WorldRequests & SaveRequests & MapRequests;

export interface ThiefNotices {
  chart: Chart;
  /** A room has been clicked on a map. */
  walkTo: string;
  typed: Keystroke;
  /** To the game: how many pixels of its right side lie under a map. */
  covered: number;
  /** To a map that is open already: the player has asked for it again. */
  askedFor: null;
}
