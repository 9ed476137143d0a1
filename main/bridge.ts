import type { Chart } from '../renderer/games/jewel-thief/map/chart-schema';
import type { Resume, Save } from '../renderer/games/jewel-thief/rules/stored';
import type { SaveListing } from '../renderer/games/jewel-thief/session/save-store';
import type { WorldFiles } from '../renderer/games/jewel-thief/world/files';
import type { DocumentName, DocumentOf } from './storage/documents';
import type { Read, Written } from './storage/store';
import type { WorldEntry } from './worlds/known-worlds';

export type { Settings } from './storage/settings';
export type { DocumentName, DocumentOf, Read, WorldEntry, Written };

export interface AppRequests {
  readDocument(name: DocumentName): Read<unknown>;
  writeDocument(name: DocumentName, value: unknown): Written;
  copyText(text: string): void;
  logError(description: string): void;
  showDataFolder(): void;
  quit(): void;
}

/** With neither, the player has cancelled. */
export interface AddedWorld {
  entry: WorldEntry | null;
  problem: string | null;
}

export interface WorldRequests {
  listWorlds(): { worlds: WorldEntry[]; problem: string | null };
  /** For a folder dropped on the window: the one time that a page names a path. */
  addWorld(folder: string): AddedWorld;
  chooseWorld(): AddedWorld;
  createWorld(): AddedWorld;
  forgetWorld(world: string): Written;
  showWorld(world: string): void;
  readWorld(world: string): WorldFiles;
  worldStamp(world: string): string;
  /** The image, or why it cannot be shown, or null when there is none. */
  readFloorImage(world: string, floor: string): Uint8Array | string | null;
  listSaves(world: string): SaveListing[];
  readSave(world: string, name: string): Read<Save>;
  writeSave(world: string, name: string, save: Save): Written;
  /** The name of the room where an unfinished game stands. */
  peekResume(world: string): string | null;
  readResume(world: string): Read<Resume>;
  writeResume(world: string, resume: Resume): Written;
}

export interface MapRequests {
  /** With no floor, the window follows the thief. */
  openMap(floor: string | null): void;
  closeMap(): void;
  closeMaps(): void;
  /** Says whether any map is still open. */
  showChart(chart: Chart): boolean;
  readChart(): Chart | null;
  walkTo(room: string): void;
  /** Null when the player cancels. */
  savePicture(floor: string, png: Uint8Array): Written | null;
}

/** Everything that a page may ask of the main process. */
export type Requests = AppRequests & WorldRequests & MapRequests;

/** Everything that the main process tells a page unasked. */
export interface Notices {
  /** False when the window loses the focus or is minimised. */
  attention: boolean;
  chart: Chart;
  /** A room has been clicked on a map. */
  walkTo: string;
}

export interface Bridge {
  ask<Name extends keyof Requests>(
    name: Name,
    ...args: Parameters<Requests[Name]>
  ): Promise<ReturnType<Requests[Name]>>;
  /** Returns the way to stop listening. */
  listen<Name extends keyof Notices>(name: Name, listener: (notice: Notices[Name]) => void): () => void;
  pathOf(dropped: File): string;
}

export const REQUEST_CHANNEL = 'request';
