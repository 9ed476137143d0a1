import type { DayLog } from './day-log';
import type { Roster, RosterChange } from './players';

/** `problem` is a sentence for the player. With no value and no problem, nothing has been stored yet. */
export interface Read<T> {
  value: T | null;
  problem: string | null;
}

export interface Written {
  problem: string | null;
}

/**
 * What any page may ask of the main process; a game's contract may add more. A request for a player's file names the
 * player, so that a write still on its way during a switch cannot land on somebody else.
 */
export interface AppRequests {
  readRoster(): Roster;
  changeRoster(change: RosterChange): Written & { roster: Roster };
  /** What had to be mended before there was a page to tell. Each is told once. */
  takeStartUpProblems(): string[];
  /** The earliest file that the app was started with, or handed while running, and has not yet opened. */
  takeHandedFile(): string | null;
  readDocument(player: number, name: string): Read<unknown>;
  /** Mends nothing, and does not count as the page's having read it. Null unless it is there and sound. */
  peekDocument(player: number, name: string): unknown;
  writeDocument(player: number, name: string, value: unknown): Written;
  /** A daily challenge's log of each month, by month. */
  readDays(player: number, name: string): { months: Record<string, DayLog>; problems: string[] };
  peekDays(player: number, name: string): DayLog[];
  writeDays(player: number, name: string, month: string, log: unknown): Written;
  setFullScreen(fullScreen: boolean): void;
  copyText(text: string): void;
  /** Versions, the system and the log's last errors, with no names or personal paths. */
  copyBugReport(): void;
  logError(description: string): void;
  showDataFolder(): void;
  quit(): void;
}

/** `name` is that of the player who has been added, if one has. */
export interface Restored extends Written {
  name: string | null;
}

/** Each asks the player for the file, and answers null if they cancel. */
export interface BackupRequests {
  backUp(player: number): (Written & { fileName: string }) | null;
  restoreBackup(): Restored | null;
}

/** What the main process tells a page unasked. */
export interface AppNotices {
  /** False when the window loses the focus or is minimised. */
  attention: boolean;
  minimised: boolean;
  /** The system has its own ways in and out of full screen. */
  fullScreen: boolean;
  /** There is one for `takeHandedFile`. */
  handedFile: null;
}

type Call<Request> = Request extends (...args: infer Args) => infer Answer ? { args: Args; answer: Answer } : never;
export type ArgumentsOf<Request> = Call<Request>['args'];
export type AnswerOf<Request> = Call<Request>['answer'];

/** The two ends of the channel, as the preload script hands them to a page. */
export interface Bridge {
  ask(name: string, ...args: unknown[]): Promise<unknown>;
  /** Returns the way to stop listening. */
  listen(name: string, listener: (notice: never) => void): () => void;
  pathOf(dropped: File): string;
}

export const REQUEST_CHANNEL = 'request';
export const noticeChannel = (name: string): string => `notice:${name}`;
