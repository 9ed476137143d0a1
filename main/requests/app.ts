import { app, clipboard, shell } from 'electron';
import * as z from 'zod/mini';
import { playerId, rosterChangeSchema } from '../../renderer/core/players';
import type { AppRequests } from '../../renderer/core/requests';
import { text } from '../../renderer/core/schemas';
import { log } from '../log';
import { DayFiles, MONTH, readFilingDays } from '../storage/days';
import { documentIn } from '../storage/documents';
import type { Players } from '../storage/players';
import type { Store } from '../storage/store';
import type { MainWindow } from '../windows/main-window';
import type { Handlers } from './gateway';

export function appRequests(
  store: Store,
  players: Players,
  mainWindow: MainWindow,
  startUpProblems: string[],
  handedFiles: string[],
): Handlers<AppRequests> {
  const daysOf = (player: number, name: string): DayFiles => new DayFiles(store, players.folderOf(player), name);
  return {
    readRoster: { accepts: z.tuple([]), answer: () => players.roster },
    changeRoster: {
      accepts: z.tuple([rosterChangeSchema]),
      answer: async ([change]) => ({ ...(await players.change(change)), roster: players.roster }),
    },
    takeStartUpProblems: { accepts: z.tuple([]), answer: () => startUpProblems.splice(0) },
    takeHandedFile: { accepts: z.tuple([]), answer: () => handedFiles.shift() ?? null },
    readDocument: {
      accepts: z.tuple([playerId, z.string()]),
      async answer([player, name], sender) {
        const folder = players.folderOf(player);
        // Only the game's own page may mend a file, or vouch for having read one.
        return sender === mainWindow.window.webContents
          ? readFilingDays(store, folder, name)
          : { value: await store.peek(documentIn(folder, name)), problem: null };
      },
    },
    peekDocument: {
      accepts: z.tuple([playerId, z.string()]),
      answer: ([player, name]) => store.peek(documentIn(players.folderOf(player), name)),
    },
    writeDocument: {
      accepts: z.tuple([playerId, z.string(), z.unknown()]),
      answer([player, name, value]) {
        const file = documentIn(players.folderOf(player), name);
        return store.write(file, file.format.schema.parse(value));
      },
    },
    readDays: { accepts: z.tuple([playerId, z.string()]), answer: ([player, name]) => daysOf(player, name).read() },
    peekDays: { accepts: z.tuple([playerId, z.string()]), answer: ([player, name]) => daysOf(player, name).peek() },
    writeDays: {
      accepts: z.tuple([playerId, z.string(), z.string().check(z.regex(MONTH)), z.unknown()]),
      answer: ([player, name, month, log]) => daysOf(player, name).write(month, log),
    },
    setFullScreen: { accepts: z.tuple([z.boolean()]), answer: ([fullScreen]) => mainWindow.setFullScreen(fullScreen) },
    copyText: { accepts: z.tuple([text(1000)]), answer: ([text]) => clipboard.writeText(text) },
    copyBugReport: {
      accepts: z.tuple([]),
      answer: async () => clipboard.writeText(await (await import('./bug-details')).bugDetails(players.roster)),
    },
    logError: { accepts: z.tuple([text(10_000)]), answer: ([description]) => log.error(description) },
    showDataFolder: { accepts: z.tuple([]), answer: () => void shell.openPath(app.getPath('userData')) },
    quit: { accepts: z.tuple([]), answer: () => app.quit() },
  };
}
