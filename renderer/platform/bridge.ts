import type { AnswerOf, AppNotices, AppRequests, ArgumentsOf, BackupRequests, Bridge } from '../core/requests';

declare global {
  interface Window {
    arcade: Bridge;
  }
}

interface TypedBridge<Requests, Notices> {
  ask<Name extends keyof Requests>(name: Name, ...args: ArgumentsOf<Requests[Name]>): Promise<AnswerOf<Requests[Name]>>;
  /** Returns the way to stop listening. */
  listen<Name extends keyof Notices>(name: Name, listener: (notice: Notices[Name]) => void): () => void;
}

/** The one bridge, seen through the types of a group of requests. The gateway in main is checked against the same ones. */
export function bridgeFor<Requests, Notices>(): TypedBridge<Requests, Notices> {
  return window.arcade as TypedBridge<Requests, Notices>;
}

export const { ask, listen } = bridgeFor<AppRequests & BackupRequests, AppNotices>();
export const { pathOf } = window.arcade;
