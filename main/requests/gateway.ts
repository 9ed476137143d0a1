import { type BrowserWindow, ipcMain, type WebContents } from 'electron';
import type * as z from 'zod/mini';
import {
  type AnswerOf,
  type AppNotices,
  type AppRequests,
  type ArgumentsOf,
  type BackupRequests,
  noticeChannel,
  REQUEST_CHANNEL,
} from '../../renderer/core/requests';
import type { ThiefNotices, ThiefRequests } from '../../renderer/games/jewel-thief/contract';
import { isOwnPage } from '../app-scheme';

type Requests = AppRequests & BackupRequests & ThiefRequests;
type Notices = AppNotices & ThiefNotices;

interface Handler<Args, Answer> {
  accepts: z.ZodMiniType<Args>;
  answer(args: Args, sender: WebContents): Answer | Promise<Answer>;
}

/** A request cannot be handled without a schema for its arguments. */
export type Handlers<Group> = { [Name in keyof Group]: Handler<ArgumentsOf<Group[Name]>, AnswerOf<Group[Name]>> };

export type EveryHandler = Handlers<Requests>;

/** The one way in from a page. Requests that come before their handlers wait, in order. */
export function openGateway(handlers: Promise<EveryHandler>): void {
  const byName = handlers.then((all) => new Map<unknown, Handler<unknown, unknown>>(Object.entries(all)));
  ipcMain.handle(REQUEST_CHANNEL, async ({ sender, senderFrame }, name: unknown, args: unknown) => {
    if (senderFrame !== sender.mainFrame || !isOwnPage(senderFrame.url)) throw new Error('Refused: unknown sender');
    const handler = (await byName).get(name);
    if (!handler) throw new Error('Refused: unknown request');
    const checked = handler.accepts.safeParse(args);
    if (!checked.success) throw new Error(`Refused: bad arguments for ${name}`);
    return handler.answer(checked.data, sender);
  });
}

export function notify<Name extends keyof Notices>(window: BrowserWindow, name: Name, notice: Notices[Name]): void {
  if (!window.isDestroyed()) window.webContents.send(noticeChannel(name), notice);
}
