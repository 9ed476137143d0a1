import path from 'node:path';
import { app, type BrowserWindow } from 'electron';
import * as z from 'zod/mini';
import { everyoneIn, playerId } from '../../renderer/core/players';
import type { BackupRequests } from '../../renderer/core/requests';
import type { Backups } from '../backup/backups';
import type { Players } from '../storage/players';
import type { Store } from '../storage/store';
import type { FileDialogs } from '../windows/file-dialogs';
import type { Shelves } from '../worlds/shelves';
import type { Handlers } from './gateway';

/** Such as "Backup of Kit 2027-01-18". Sweden writes a date that way. */
function nameForBackupOf(player: string): string {
  const plain = player
    .replace(/[^\p{L}\p{N} -]/gu, '')
    .slice(0, 40)
    .trim();
  return `Backup of ${plain || 'a player'} ${new Date().toLocaleDateString('sv')}`;
}

export function backupRequests(
  store: Store,
  players: Players,
  shelves: Shelves,
  dialogs: FileDialogs,
  window: BrowserWindow,
): Handlers<BackupRequests> {
  const backups = async (): Promise<Backups> =>
    new (await import('../backup/backups')).Backups(app.getPath('userData'), store, players, shelves);
  return {
    backUp: {
      accepts: z.tuple([playerId]),
      async answer([id]) {
        const name = everyoneIn(players.roster).find((player) => player.id === id)?.name ?? '';
        const file = await dialogs.pickPlaceForBackup(window, nameForBackupOf(name));
        return file ? { fileName: path.basename(file), ...(await (await backups()).backUp(id, file)) } : null;
      },
    },
    restoreBackup: {
      accepts: z.tuple([]),
      async answer() {
        const file = await dialogs.pickBackup(window);
        return file ? (await backups()).restore(file) : null;
      },
    },
  };
}
