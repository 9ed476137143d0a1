import type { Bridge } from '../../main/bridge';

declare global {
  interface Window {
    arcade: Bridge;
  }
}

export const { ask, listen, pathOf } = window.arcade;

export function logError(error: unknown): void {
  const description = error instanceof Error ? (error.stack ?? error.message) : String(error);
  void ask('logError', description.slice(0, 10_000));
}
