import { app, clipboard, shell } from 'electron';
import * as z from 'zod/mini';
import { text } from '../../renderer/core/schemas';
import type { AppRequests, Read, Settings } from '../bridge';
import type { Handlers } from '../ipc';
import { log } from '../log';
import { DOCUMENT_NAMES, type Documents } from '../storage/documents';
import { settingsSchema } from '../storage/settings';
import type { MainWindow } from '../windows/main-window';

const documentName = z.enum(DOCUMENT_NAMES);

export function appRequests(
  documents: Documents,
  mainWindow: MainWindow,
  settingsAtStart: Read<Settings>,
): Handlers<AppRequests> {
  // Start-up has already mended the settings and the windows' places if it had to, and the player has yet to be told.
  const untold = [settingsAtStart];

  return {
    readDocument: {
      accepts: z.tuple([documentName]),
      async answer([name], sender) {
        // Only the game's own page may mend a file, or vouch for having read one.
        if (sender !== mainWindow.window.webContents) return { value: await documents.peek(name), problem: null };
        return (name === 'settings' && untold.pop()) || documents.read(name);
      },
    },
    writeDocument: {
      accepts: z.tuple([documentName, z.unknown()]),
      answer([name, value]) {
        if (name === 'settings') mainWindow.setFullScreen(settingsSchema.parse(value).fullScreen);
        return documents.write(name, value);
      },
    },
    copyText: { accepts: z.tuple([text(1000)]), answer: ([text]) => clipboard.writeText(text) },
    logError: { accepts: z.tuple([text(10_000)]), answer: ([description]) => log.error(description) },
    showDataFolder: { accepts: z.tuple([]), answer: () => void shell.openPath(app.getPath('userData')) },
    quit: { accepts: z.tuple([]), answer: () => app.quit() },
  };
}
