import type { Format } from './formats';
import type { Salvage } from './salvage';
import type { SettingFields } from './settings';

/** A file that each player has one of. A page asks for it by name, and never learns its path. */
export interface DocumentKind<T> {
  name: string;
  file: string;
  format: Format<T>;
  /** What a player starts with. */
  initial: T;
  /** For a file of many records, so that one bad value costs one of them. */
  recordNames?: Salvage['names'];
}

/** All that the main process needs of a game in order to keep what it stores. */
export interface Contract {
  documents: DocumentKind<unknown>[];
  settings: SettingFields;
}
