import { type BrowserWindow, ipcMain, type WebContents } from 'electron';
import type * as z from 'zod/mini';
import { isOwnPage } from '../app-scheme';
import { type AppRequests, type Notices, REQUEST_CHANNEL, type Requests } from '../bridge';

interface Handler<Args, Answer> {
  accepts: z.ZodMiniType<Args>;
  answer(args: Args, sender: WebContents): Answer | Promise<Answer>;
}

/** A request cannot be handled without a schema for its arguments. */
export type Handlers<Group> = {
  [Name in keyof Group]: Group[Name] extends (...args: infer Args) => infer Answer ? Handler<Args, Answer> : never;
};

type ByName = Map<unknown, Handler<unknown, unknown>>;

/** The one way in from a page. What the hall has no need of is loaded when it is first asked for. */
export function openGateway(
  forTheHall: Handlers<AppRequests>,
  loadTheRest: () => Promise<Handlers<Omit<Requests, keyof AppRequests>>>,
): void {
  const ready: ByName = new Map(Object.entries(forTheHall));
  let rest: Promise<ByName> | undefined;
  const amongTheRest = async (name: unknown): Promise<Handler<unknown, unknown> | undefined> => {
    rest ??= loadTheRest().then((handlers) => new Map(Object.entries(handlers)));
    return (await rest).get(name);
  };

  ipcMain.handle(REQUEST_CHANNEL, async ({ sender, senderFrame }, name: unknown, args: unknown) => {
    if (senderFrame !== sender.mainFrame || !isOwnPage(senderFrame.url)) throw new Error('Refused: unknown sender');
    const handler = ready.get(name) ?? (await amongTheRest(name));
    if (!handler) throw new Error('Refused: unknown request');
    const checked = handler.accepts.safeParse(args);
    if (!checked.success) throw new Error(`Refused: bad arguments for ${name}`);
    return handler.answer(checked.data, sender);
  });
}

export function notify<Name extends keyof Notices>(window: BrowserWindow, name: Name, notice: Notices[Name]): void {
  if (!window.isDestroyed()) window.webContents.send(`notice:${name}`, notice);
}
