export const FILE_NAMES = {
  rooms: 'Room.txt',
  items: 'item.txt',
  puzzles: 'puzzles.txt',
  characters: 'Character.txt',
  heist: 'heist.txt',
} as const;

export type FileKind = keyof typeof FILE_NAMES;

export interface WorldFile {
  /** As it is spelt on disk. */
  name: string;
  text: string;
  /** Its name is not quite the proper one, which no file has. */
  isNearMiss?: boolean;
  /** The encoding that it was taken to have, unless that is Unicode. */
  codePage?: string;
}

/** The text of each file of a world that is yet to be made. */
export type WorldTexts = Partial<Record<FileKind, string>>;

export interface FileFailure {
  file: string;
  /** Only `unreadable` may pass by itself, with no change to the file: an editor can hold one for a moment. */
  code: 'no-folder' | 'twins' | 'not-a-file' | 'too-large' | 'unreadable';
  message: string;
}

/** A world's folder as it was found, decoded but not yet understood. */
export interface WorldFiles {
  files: Partial<Record<FileKind, WorldFile>>;
  /** What kept the folder or one of its files from being read. */
  failures: FileFailure[];
  /** What looks like part of the world and was not read, and why. The world plays without it. */
  passedOver?: { file: string; message: string }[];
  /** How each of the folder's other text files begins, in case one holds records under the wrong name. */
  otherTexts?: WorldFile[];
  /** The names of the folder's pictures. */
  pictures?: string[];
}

export const LIMITS = {
  recordsPerFile: 20_000,
  thingsPlaced: 100_000,
  fileMegabytes: 8,
  imageMegabytes: 20,
  archiveMegabytes: 200,
  archiveFiles: 5000,
};
