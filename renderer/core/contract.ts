import type { DayLog, Judge } from './day-log';
import type { Format } from './formats';
import type { Salvage } from './salvage';
import type { SettingFields } from './settings';

/** All that a page needs of a document: it asks for one by name, and never learns its path or its format. */
export interface FreshDocument<T> {
  name: string;
  /** What a player starts with. */
  initial: T;
}

/** A file that each player has one of. */
export interface DocumentKind<T> extends FreshDocument<T> {
  file: string;
  format: Format<T>;
  /** For a file of many records, so that one bad value costs one of them. */
  recordNames?: Salvage['names'];
}

/** A daily challenge's files. There is one for each month, so that a move costs the same after years of them. */
export interface DaysKind<Attempt = unknown, Result = unknown> extends Judge<Result> {
  /** Of its folder. */
  name: string;
  format: Format<DayLog<Attempt, Result>>;
  /** Until version 2 the days were in the game's own file. Its upgrade leaves them here, for main to file. */
  cameFrom?: DocumentKind<{ unfiledDays: DayLog<Attempt, Result> | null }>;
}

/** All that the main process needs of a game in order to keep what it stores. */
export interface Contract {
  documents: DocumentKind<unknown>[];
  days: DaysKind[];
  settings: SettingFields;
}
