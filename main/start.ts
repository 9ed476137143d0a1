import { existsSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { app, Menu } from 'electron';
import { ARCADE_SETTINGS, valuesOf } from '../renderer/core/settings';
import { serveApp } from './app-scheme';
import { lockDown } from './lockdown';
import { log } from './log';
import { appRequests } from './requests/app';
import { backupRequests } from './requests/backups';
import { editRequests } from './requests/editing';
import { notify, openGateway } from './requests/gateway';
import { mapRequests } from './requests/maps';
import { saveRequests } from './requests/saves';
import { worldRequests } from './requests/worlds';
import { settingsFile } from './storage/documents';
import { Players } from './storage/players';
import { Store, within } from './storage/store';
import { sweep } from './sweep';
import { FileDialogs } from './windows/file-dialogs';
import { MainWindow } from './windows/main-window';
import { Placements } from './windows/placements';
import { isAnArchive } from './worlds/archive-names';
import { playersShelves } from './worlds/shelves';

/** Long enough for the hall to have been drawn. */
const SWEEP_AFTER_MS = 2000;

/** Archives and folders. An app that is not packed is given its own folder too. */
function worldsAmong(argv: string[], workingFolder: string): string[] {
  const isAFolder = (place: string): boolean => existsSync(place) && statSync(place).isDirectory();
  return argv
    .slice(1)
    .flatMap((each) => (each === '' || each.startsWith('-') ? [] : path.resolve(workingFolder, each)))
    .filter((place) => isAnArchive(place) || (isAFolder(place) && path.relative(place, app.getAppPath()) !== ''));
}

export async function start(): Promise<void> {
  // From the very first, since a second double-click can come before there is a window.
  const handedFiles = worldsAmong(process.argv, process.cwd());
  app.on('second-instance', (_, argv, workingFolder) => handedFiles.push(...worldsAmong(argv, workingFolder)));
  // The default menu would bind Ctrl+R and Ctrl+W in the middle of a game.
  Menu.setApplicationMenu(null);
  const store = new Store(app.getPath('userData'), log.warn);
  const [placements, players] = await Promise.all([Placements.load(store), Players.load(store)]);
  const [settings] = await Promise.all([
    store.peek(within(players.folderOf(players.roster.playing), settingsFile)),
    app.whenReady(),
  ]);

  serveApp();
  lockDown();
  const mainWindow = new MainWindow(placements, valuesOf(ARCADE_SETTINGS, settings ?? {}).fullScreen);
  const problems = [players.problem, placements.problem].filter((problem) => problem !== null);
  const dialogs = new FileDialogs(store);
  const shelves = playersShelves(store, app.getPath('userData'), players);
  openGateway({
    ...appRequests(store, players, mainWindow, problems, handedFiles),
    ...backupRequests(store, players, shelves, dialogs, mainWindow.window),
    ...worldRequests(shelves, dialogs, mainWindow.window),
    ...editRequests(store, shelves, dialogs, mainWindow.window),
    ...saveRequests(store, players),
    ...mapRequests(placements, dialogs, mainWindow),
  });
  app.on('second-instance', () => {
    mainWindow.bringForward();
    if (handedFiles.length > 0) notify(mainWindow.window, 'handedFile', null);
  });
  app.on('window-all-closed', () => void store.settled().then(() => app.quit()));
  // At a shutdown or log-off, Windows asks once and then ends the process, with none of the events of quitting.
  mainWindow.window.on('query-session-end', (event) => {
    placements.flush();
    if (!store.isBusy) return;
    event.preventDefault();
    app.quit();
  });
  app.once('will-quit', (event) => {
    event.preventDefault();
    void store.settled().then(() => app.exit());
  });
  await mainWindow.load();
  await setTimeout(SWEEP_AFTER_MS);
  await sweep(app.getPath('userData'), tmpdir(), shelves, performance.timeOrigin).catch(log.warn);
}
