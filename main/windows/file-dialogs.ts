import path from 'node:path';
import { app, type BrowserWindow, dialog } from 'electron';
import type { Store } from '../storage/store';
import { foldersFile, type Purpose } from './folders-file';

const BACKUP_ENDING = 'dragon';
const BACKUPS = { name: 'Dragon Arcade backup', extensions: [BACKUP_ENDING] };

/** Windows throws for a folder that is redirected to somewhere out of reach. A dialog can open without one. */
export function systemFolder(name: 'documents' | 'downloads' | 'pictures'): string | undefined {
  try {
    return app.getPath(name);
  } catch {
    return undefined;
  }
}

/** The system's file dialogs, each opening where it was last used. Left to itself, Electron opens in Downloads. */
export class FileDialogs {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  /** For a world's own folder, the next dialog opens beside it; for a place to put worlds, within it. */
  async pickFolder(window: BrowserWindow, title: string, holds: 'a world' | 'worlds'): Promise<string | undefined> {
    const defaultPath = (await this.#lastUsed('worlds')) ?? systemFolder('documents');
    const {
      filePaths: [folder],
    } = await dialog.showOpenDialog(window, { title, defaultPath, properties: ['openDirectory', 'createDirectory'] });
    if (folder) await this.#remember('worlds', holds === 'worlds' ? folder : path.dirname(folder));
    return folder;
  }

  async pickPictureFile(window: BrowserWindow, name: string): Promise<string | undefined> {
    const folder = (await this.#lastUsed('pictures')) ?? systemFolder('pictures') ?? '';
    const { canceled, filePath } = await dialog.showSaveDialog(window, {
      defaultPath: path.join(folder, name),
      filters: [{ name: 'PNG image', extensions: ['png'] }],
    });
    if (canceled) return undefined;
    await this.#remember('pictures', path.dirname(filePath));
    return filePath;
  }

  async pickArchive(window: BrowserWindow): Promise<string | undefined> {
    const {
      filePaths: [file],
    } = await dialog.showOpenDialog(window, {
      title: 'Open a shared world',
      defaultPath: systemFolder('downloads'),
      filters: [{ name: 'Shared world', extensions: ['heist', 'zip'] }],
      properties: ['openFile'],
    });
    return file;
  }

  async pickArchiveFile(window: BrowserWindow, name: string): Promise<string | undefined> {
    const folder = (await this.#lastUsed('worlds')) ?? systemFolder('documents') ?? '';
    const { canceled, filePath } = await dialog.showSaveDialog(window, {
      title: 'Share this world',
      defaultPath: path.join(folder, name),
      filters: [{ name: 'Shared world', extensions: ['heist'] }],
    });
    return canceled ? undefined : filePath;
  }

  async pickPlaceForBackup(window: BrowserWindow, name: string): Promise<string | undefined> {
    const { canceled, filePath } = await dialog.showSaveDialog(window, {
      title: 'Back up this player',
      defaultPath: path.join(systemFolder('documents') ?? '', `${name}.${BACKUP_ENDING}`),
      filters: [BACKUPS],
    });
    return canceled ? undefined : filePath;
  }

  async pickBackup(window: BrowserWindow): Promise<string | undefined> {
    const { filePaths } = await dialog.showOpenDialog(window, {
      title: 'Restore a player',
      defaultPath: systemFolder('documents'),
      filters: [BACKUPS],
      properties: ['openFile'],
    });
    return filePaths[0];
  }

  async #lastUsed(purpose: Purpose): Promise<string | undefined> {
    return (await this.#store.read(foldersFile)).value?.[purpose];
  }

  async #remember(purpose: Purpose, folder: string): Promise<void> {
    await this.#store.write(foldersFile, { ...(await this.#store.peek(foldersFile)), [purpose]: folder });
  }
}
