import { tmpdir } from 'node:os';
import { app } from 'electron';
import { ARCADE_SETTINGS, valuesOf } from '../renderer/core/settings';
import { log } from './log';
import { appRequests } from './requests/app';
import { backupRequests } from './requests/backups';
import { editRequests } from './requests/editing';
import type { EveryHandler } from './requests/gateway';
import { mapRequests } from './requests/maps';
import { saveRequests } from './requests/saves';
import { worldRequests } from './requests/worlds';
import { settingsFile } from './storage/documents';
import { Players } from './storage/players';
import { type Store, within } from './storage/store';
import { sweep } from './sweep';
import { FileDialogs } from './windows/file-dialogs';
import type { MainWindow } from './windows/main-window';
import type { Placements } from './windows/placements';
import { playersShelves } from './worlds/shelves';

/** Long enough for the hall to have been drawn. */
const SWEEP_AFTER_MS = 2000;

interface Launch {
  store: Store;
  placements: Placements;
  mainWindow: MainWindow;
  handedFiles: string[];
}

/** The rest of main: all that the window can open without. */
export async function finishStarting({ store, placements, mainWindow, handedFiles }: Launch): Promise<EveryHandler> {
  const players = await Players.load(store);
  const settings = await store.peek(within(players.folderOf(players.roster.playing), settingsFile));
  mainWindow.setFullScreen(valuesOf(ARCADE_SETTINGS, settings ?? {}).fullScreen);

  const dataFolder = app.getPath('userData');
  const problems = [players.problem, placements.problem].filter((problem) => problem !== null);
  const dialogs = new FileDialogs(store);
  const shelves = playersShelves(store, dataFolder, players);
  setTimeout(() => void sweep(dataFolder, tmpdir(), shelves, performance.timeOrigin).catch(log.warn), SWEEP_AFTER_MS);
  return {
    ...appRequests(store, players, mainWindow, problems, handedFiles),
    ...backupRequests(store, players, shelves, dialogs, mainWindow.window),
    ...worldRequests(shelves, dialogs, mainWindow.window),
    ...editRequests(store, shelves, dialogs, mainWindow.window),
    ...saveRequests(store, players),
    ...mapRequests(placements, dialogs, mainWindow),
  };
}
