import { grouped } from '../../renderer/core/words';
import { reasonFor } from '../storage/disk';

/** Why a backup cannot be made or restored, in a player's words. */
export class BackupFault extends Error {}

const faultIn = (error: unknown): string => (error instanceof BackupFault ? error.message : reasonFor(error));

export const BACKUP_TEXT = {
  notMade: (error: unknown): string => `The backup could not be made: ${faultIn(error)}.`,
  notRestored: (file: string, error: unknown): string =>
    `${file} could not be restored: ${faultIn(error)}. Nothing has changed.`,
};

/** Each ends one of those sentences. */
export const BACKUP_FAULTS = {
  tooManyFiles: (limit: number): string => `it has more than ${grouped(limit)} files`,
  tooLarge: (limit: number): string => `it holds more than ${grouped(limit)} MB`,
  noZip: 'it is damaged, or is no backup. Try another copy',
  noBackup: 'it is not a backup of a player',
  newer: 'it was made by a newer Dragon Arcade. Update the game to restore it',
  missing: (name: string): string => `${name} is missing from it. Try another copy`,
  damaged: (name: string): string => `its ${name} is damaged. Try another copy`,
  damagedManifest: 'its list of contents is damaged. Try another copy',
  damagedShelf: 'its shelf of worlds is damaged. Try another copy',
  unknownFile: (name: string): string =>
    `it holds ${name}, which this Dragon Arcade does not know. Update the game to restore it`,
  unreadShelf: 'the player’s shelf of worlds could not be read',
  inWorld: (world: string, fault: string): string => `in the world “${world}”, ${fault}`,
};
