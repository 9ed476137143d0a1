import { counted } from '../../renderer/core/words';
import { reasonFor } from '../storage/disk';

/** Why an archive cannot be read or written, in a player's words. */
export class ArchiveFault extends Error {}

const faultIn = (error: unknown): string => (error instanceof ArchiveFault ? error.message : reasonFor(error));

/** By their numbers in the zip format. */
const COMPRESSIONS: Record<number, string> = {
  9: 'Deflate64',
  12: 'BZip2',
  14: 'LZMA',
  93: 'Zstandard',
  95: 'XZ',
  98: 'PPMd',
};

/** Each ends a sentence that says what could not be done. */
export const ARCHIVE_FAULTS = {
  fileTooLarge: (name: string, limit: number): string => `${name} is larger than the limit of ${limit} MB`,
  tooManyFiles: (limit: number): string => `it has more than ${limit} files`,
  tooLarge: (limit: number): string => `its files come to more than the limit of ${limit} MB`,
  twins: 'two of its files have the same name',
  noWorld: 'it has no Room.txt in it',
  severalWorlds: 'it holds more than one world. Unzip it, and open the folder of each',
  locked: 'it is locked with a password',
  compression: (method: number): string =>
    `it is compressed with ${COMPRESSIONS[method] ?? `method ${method}`}, which the game cannot unpack. Unzip it and open the folder, or ask for one made with “Share this world” or zipped with Deflate`,
  damaged: (name: string): string => `${name} is damaged. Ask for another copy`,
  newer: 'it comes from a newer Dragon Arcade. Update the game to open it',
  noZip: 'it is not a sound zip file. Ask for another copy',
  holdsErrors: (firstError: string): string => `its world cannot be played. ${firstError}`,
  hasErrors: (firstError: string): string => `it cannot be played. ${firstError}`,
};

export const FILE_TEXT = {
  notAFile: 'This is not an ordinary file. Put a text file in its place.',
  tooLarge: (limit: number): string => `The file is larger than the limit of ${limit} MB. Make it smaller.`,
  unreadable: (error: unknown): string => `The file could not be read: ${reasonFor(error)}. Try again in a moment.`,
  notPlainText: (proper: string): string =>
    `This file is not plain text, so it is not read. Save it as ${proper}, or as CSV.`,
  outranked: (name: string): string => `This file is not read, because ${name} is. Remove or rename one of the two.`,
  twins: (name: string, twin: string): string => `Both ${name} and ${twin} could be this file. Rename or remove one.`,
  notRead: (why: string): string => `This file is not read. ${why}`,
  noFolder: (isAFile: boolean, error: unknown): string =>
    `The world’s folder could not be read: ${isAFile ? 'it is a file' : reasonFor(error)}. Choose the folder that holds Room.txt.`,
  severalWorlds: (count: number, first: string): string =>
    `The folder holds ${count} worlds. Choose one of them, such as ${first}.`,
};

export const SHELF_TEXT = {
  whichFolder: 'Open a world folder',
  whereNow: 'Where is this world now?',
  whereNew: 'Choose where your new world’s folder goes',
  newWorlds: 'Dragon Arcade Worlds',
  newFolder: 'My Heist',
  noWorldIn: (folder: string): string =>
    `${folder} has no Room.txt in it. Choose the folder that holds a world’s files.`,
  notOpened: (file: string, error: unknown): string => `${file} could not be opened: ${faultIn(error)}.`,
  notMade: (error: unknown): string =>
    `The new world could not be made there: ${reasonFor(error)}. Choose another place.`,
  notShared: (error: unknown): string => `The world could not be shared: ${faultIn(error)}.`,
  changedSinceListed: 'The world’s files have changed since they were listed, so nothing was written. Share it again.',
  holdsAnother: (folder: string, found: string, missing: string, isShelved: boolean): string =>
    `${folder} holds another world of yours, “${found}”. If it is the same as “${missing}”, ${isShelved ? 'use' : 'open that folder, and then use'} “Move saves”.`,
  notAllMoved: (problem: string): string => `${problem} Whatever could not be moved is still where it was.`,
  nameless: 'A world',
  missing: 'missing',
  edition: (number: number | null): string => (number === null ? 'no edition' : `edition ${number}`),
};

export const EDIT_TEXT = {
  notSaved: (error: unknown): string => `The world could not be saved: ${reasonFor(error)}.`,
  tooLarge: (what: string, limit: number): string => `${what} is larger than the limit of ${limit} MB.`,
  notYours: 'This world came with the game or from a friend, so only a copy of it can be changed.',
  notAPicture: 'That picture cannot be kept under this room’s name.',
  twoPictures: (one: string, other: string): string =>
    `This room has two pictures, ${one} and ${other}. Take one out of the world’s folder first.`,
  pictureNotSaved: (error: unknown): string => `The picture could not be changed: ${reasonFor(error)}.`,
};

export const STOREROOM_TEXT = {
  unknown: 'An unknown world',
  saves: (count: number): string => counted(count, 'save'),
  edition: (number: number): string => `edition ${number}`,
  lastIn: (room: string): string => `last in ${room}`,
  from: (archive: string): string => `from ${archive}`,
  keptByAnother: 'another player keeps it',
  gone: 'That world is no longer in the storeroom.',
  mayBeShelved: 'That world was not deleted, since it may be on a player’s shelf.',
  notDeleted: (error: unknown): string => `That world could not be deleted: ${reasonFor(error)}.`,
};

export const MAP_TEXT = {
  fileName: (floor: string): string => `Map of ${floor}.png`,
  notSaved: (error: unknown): string => `The map could not be saved: ${reasonFor(error)}.`,
};
