import type { Read, Written } from '../../core/requests';
import type { Chart, Order } from './map/chart-schema';
import type { Resume, Save } from './schema';
import type { FileKind, WorldFile, WorldFiles, WorldTexts } from './world/files';

/** What a player is shown of a world, to tell it from another. */
export interface WorldFacts {
  name: string;
  author: string | null;
  outline: { rooms: number; start: string } | null;
  /** Null where no archive has stated one. */
  edition: number | null;
}

export interface WorldEntry extends WorldFacts {
  id: string;
  /** Only ever shown: a page names a world by its ID. */
  folder: string;
  /** Unpacked from somebody's archive. */
  isShared: boolean;
  isMissing: boolean;
}

/** A world of the player's that an offered one might replace. */
export interface Rival extends WorldEntry {
  isShelved: boolean;
  /** How the offered world stands to it. */
  offered: 'newer' | 'older' | 'unknown';
}

/** A world that waits for the player's answer. Nothing has been written. */
export interface Offer {
  token: string;
  /** `found` is a folder that was chosen for a missing world. */
  kind: 'archive' | 'folder' | 'found';
  world: WorldFacts;
  /** The archive's name, or the folder. */
  source: string;
  cover: Uint8Array | null;
  rivals: Rival[];
}

/** With none of these, the player has cancelled. */
export interface AddedWorld {
  entry: WorldEntry | null;
  offer?: Offer;
  problem: string | null;
}

/** What sharing a world would write. */
export interface PackingList {
  files: { name: string; bytes: number }[];
  /** The other files in its folder. */
  leftOut: string[];
  edition: number;
  wasSharedBefore: boolean;
}

/** A world that is not on the player's shelf, of which something is left. */
export interface Stowed {
  key: string;
  name: string;
  note: string;
  /** The ID that its saves are under, if it has any. */
  saves: string | null;
  canGoBack: boolean;
  /** The size of a shared world that is on nobody's shelf, and so can be deleted. */
  spareBytes: number | null;
}

/** Each player has a shelf of their own. */
export interface WorldRequests {
  listWorlds(player: number): { worlds: WorldEntry[]; problem: string | null };
  /** Those with a game in progress. It is for the hall, so it reads no world's files. */
  listUnfinished(player: number): Pick<WorldEntry, 'id' | 'name'>[];
  /** For a folder or an archive that was dropped or double-clicked: the one time that a page names a path. */
  addWorld(player: number, folder: string): AddedWorld;
  chooseWorld(player: number): AddedWorld;
  chooseSharedWorld(player: number): AddedWorld;
  /** Asks where a missing world is now. */
  findWorld(player: number, world: string): AddedWorld;
  /** In the place of one of its rivals, or else as a world of its own. */
  acceptOffer(token: string, inPlaceOf: string | null): AddedWorld;
  declineOffer(token: string): void;
  /** Or why it cannot be shared. */
  packingList(player: number, world: string): PackingList | string;
  /** Writes the files that the player was shown, and answers with the archive's name. Null when the player cancels. */
  shareWorld(player: number, world: string, files: string[], asNew: boolean): (Written & { name: string }) | null;
  forgetWorld(player: number, world: string): Written;
  listStowed(player: number): Stowed[];
  putBack(player: number, key: string): Written;
  deleteStowed(key: string): Written;
  showWorld(player: number, world: string): void;
  readWorld(player: number, world: string): WorldFiles;
  worldStamp(player: number, world: string): string;
  /** The image, or why it cannot be shown, or null when there is none. */
  readPicture(player: number, world: string, name: string): Uint8Array | string | null;
}

export interface FileChange {
  kind: FileKind;
  /** Null takes the file away, which only an undo of its making does. */
  file: Pick<WorldFile, 'text' | 'codePage'> | null;
  /** The texts that it may replace, with null for no file. Anything else was written by another program. */
  over: (string | null)[];
}

/** With too few written and no problem, a file has been changed by another program. */
export interface FilesWritten extends Written {
  written: FileKind[];
}

export interface Picture {
  /** Such as ".png". */
  ending: string;
  bytes: Uint8Array;
}

/** Only a player's own worlds can be written to. */
export interface EditRequests {
  readExample(): WorldFiles;
  /** Makes a world of the player's own, in a new folder, and puts it on their shelf. It may be given another world's pictures. */
  createWorld(player: number, title: string, texts: WorldTexts, picturesOf: string | null): AddedWorld;
  writeWorld(player: number, world: string, changes: FileChange[]): FilesWritten;
  /** The last write of a page that is closing. If it cannot be made whole, `spare` is shelved as a world of its own. */
  leaveWorld(player: number, world: string, changes: FileChange[], spare: { title: string; texts: WorldTexts }): void;
  /** Answers with the picture that the room had, or with why it cannot be changed. */
  swapPicture(player: number, world: string, room: string, picture: Picture | null): { was: Picture | null } | string;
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
  /** The saves that are named, and perhaps the game in progress. Nothing in the other world is overwritten. */
  moveSaves(player: number, from: string, to: string, names: string[], withGame: boolean): Written;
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
  /** From a map, for the game to carry out. */
  order(order: Order): void;
  /** From a map that has the focus. */
  typeInGame(typed: Keystroke): void;
  /** From the game, once it has acted on a click or a key in a map. */
  takeTheKeyboard(): void;
  /** Null when the player cancels. */
  savePicture(floor: string, png: Uint8Array): Written | null;
}

export type ThiefRequests = WorldRequests & EditRequests & SaveRequests & MapRequests;

export interface ThiefNotices {
  chart: Chart;
  /** A move has been made on a map. */
  ordered: Order;
  typed: Keystroke;
  /** To the game: how many pixels of its right side lie under a map. */
  covered: number;
  /** To the game: whether any map window is open. */
  mapsOpen: boolean;
  /** To a map that is open already: the player has asked for it again. */
  askedFor: null;
}
