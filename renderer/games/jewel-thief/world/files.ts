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
}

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
}

export const LIMITS = { recordsPerFile: 20_000, fileMegabytes: 8, imageMegabytes: 20 };
