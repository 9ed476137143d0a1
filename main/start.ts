import { existsSync, statSync } from 'node:fs';
import path from 'node:path';
import { app, Menu } from 'electron';
import { serveApp } from './app-scheme';
import { lockDown } from './lockdown';
import { log } from './log';
import { notify, openGateway } from './requests/gateway';
import { Store } from './storage/store';
import { MainWindow } from './windows/main-window';
import { Placements } from './windows/placements';
import { isAnArchive } from './worlds/archive-names';

/** Archives and folders. An app that is not packed is given its own folder too. */
function worldsAmong(argv: string[], workingFolder: string): string[] {
  const isAFolder = (place: string): boolean => existsSync(place) && statSync(place).isDirectory();
  return argv
    .slice(1)
    .flatMap((each) => (each === '' || each.startsWith('-') ? [] : path.resolve(workingFolder, each)))
    .filter((place) => isAnArchive(place) || (isAFolder(place) && path.relative(place, app.getAppPath()) !== ''));
}

/** Opens the window as soon as it is known where. The rest of main loads while the page does. */
export async function start(): Promise<void> {
  // From the very first, since a second double-click can come before there is a window.
  const handedFiles = worldsAmong(process.argv, process.cwd());
  app.on('second-instance', (_, argv, workingFolder) => handedFiles.push(...worldsAmong(argv, workingFolder)));
  // The default menu would bind Ctrl+R and Ctrl+W in the middle of a game.
  Menu.setApplicationMenu(null);
  const store = new Store(app.getPath('userData'), log.warn);
  const [placements] = await Promise.all([Placements.load(store), app.whenReady()]);

  serveApp();
  lockDown();
  const mainWindow = new MainWindow(placements);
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

  const handlers = import('./finish-starting').then(({ finishStarting }) =>
    finishStarting({ store, placements, mainWindow, handedFiles }),
  );
  openGateway(handlers);
  await Promise.all([mainWindow.load(), handlers]).catch((error) => {
    // Closing the window while it loads is no failure.
    if (!mainWindow.window.isDestroyed()) throw error;
  });
}
