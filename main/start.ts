import { app, Menu } from 'electron';
import { serveApp } from './app-scheme';
import { lockDown } from './lockdown';
import { log } from './log';
import { appRequests } from './requests/app';
import { openGateway } from './requests/gateway';
import { Documents } from './storage/documents';
import { Store } from './storage/store';
import { MainWindow } from './windows/main-window';
import { Placements } from './windows/placements';

export async function start(): Promise<void> {
  // The default menu would bind Ctrl+R and Ctrl+W in the middle of a game.
  Menu.setApplicationMenu(null);
  const store = new Store(app.getPath('userData'), log.warn);
  const documents = new Documents(store);
  const [placements, settings] = await Promise.all([
    Placements.load(store),
    documents.read('settings'),
    app.whenReady(),
  ]);

  serveApp();
  lockDown();
  const mainWindow = new MainWindow(placements, settings.value?.fullScreen ?? false);
  const problem = [settings.problem, placements.problem].filter(Boolean).join(' ') || null;
  openGateway(appRequests(documents, mainWindow, { value: settings.value, problem }), async () => {
    const [{ worldRequests }, { mapRequests }] = await Promise.all([
      import('./requests/worlds'),
      import('./requests/maps'),
    ]);
    return { ...worldRequests(store, mainWindow.window), ...mapRequests(placements, mainWindow.window) };
  });
  app.on('second-instance', () => mainWindow.bringForward());
  app.on('window-all-closed', () => void store.settled().then(() => app.quit()));
  app.once('will-quit', (event) => {
    event.preventDefault();
    void store.settled().then(() => app.exit());
  });
  await mainWindow.load();
}
