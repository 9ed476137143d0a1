import { app, clipboard, shell } from 'electron';
import * as z from 'zod/mini';
import { text } from '../../renderer/core/schemas';
import type { AppRequests, Read, Settings } from '../bridge';
import { log } from '../log';
import { DOCUMENT_NAMES, type Documents } from '../storage/documents';
import { settingsSchema } from '../storage/settings';
import type { MainWindow } from '../windows/main-window';
import type { Handlers } from './gateway';

const documentName = z.enum(DOCUMENT_NAMES);

export function appRequests(
  documents: Documents,
  mainWindow: MainWindow,
  settingsAtStart: Read<Settings>,
): Handlers<AppRequests> {
  // The page will ask for every document, so they are read while its process starts. Whatever had to be mended, the
  // settings and the windows' places included, is told with the first answer.
  const readAhead = new Map(
    DOCUMENT_NAMES.map((name) => [name, name === 'settings' ? settingsAtStart : documents.read(name)]),
  );

  return {
    readDocument: {
      accepts: z.tuple([documentName]),
      async answer([name], sender) {
        // Only the game's own page may mend a file, or vouch for having read one.
        if (sender !== mainWindow.window.webContents) return { value: await documents.peek(name), problem: null };
        const early = readAhead.get(name);
        readAhead.delete(name);
        return early ?? documents.read(name);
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
