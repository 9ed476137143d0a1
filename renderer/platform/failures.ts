import { ask } from './bridge';
import { warn } from './toasts';

export function logError(error: unknown): void {
  const description = error instanceof Error ? (error.stack ?? error.message) : String(error);
  ask('logError', description.slice(0, 10_000)).catch(console.error);
}

/** Tells the player what did not happen, and the log why. */
export function reportFailure(error: unknown, what = 'Something went wrong.'): void {
  logError(error);
  warn(`${what} Everything that was saved is safe, and the details are in the log.`);
}

export function reportUncaughtFailures(): void {
  // With no error, it is only the browser remarking on something, such as a resize that ran on into the next frame.
  window.addEventListener('error', ({ error, message }) => (error ? reportFailure(error) : logError(message)));
  window.addEventListener('unhandledrejection', ({ reason }) => reportFailure(reason));
}
