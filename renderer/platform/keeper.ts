import type { Written } from '../core/requests';
import { reportFailure } from './failures';
import { warnOfFiles } from './toasts';

/**
 * Keeps one file up to date. Changes made at one stroke share a write, and so land together or not at all; so do
 * changes that come faster than the disk can take them.
 */
export class Keeper {
  readonly #write: () => Promise<Written>;
  readonly #flush = (): void => void this.#write();
  #writing: Promise<void> = Promise.resolve();
  #waiting: Promise<void> | null = null;
  #lastProblem: string | null = null;

  /** `write` stores whatever is current when it is called. */
  constructor(write: () => Promise<Written>) {
    this.#write = write;
  }

  /** Resolves once the present state, or a later one, is on disk or has been reported lost. */
  keep(): Promise<void> {
    this.keepBeforeClosing();
    this.#waiting ??= this.#writing.then(() => {
      window.removeEventListener('beforeunload', this.#flush);
      this.#waiting = null;
      this.#writing = this.#write().then(
        ({ problem }) => this.tell(problem),
        (error) => reportFailure(error, 'The latest change could not be stored.'),
      );
      return this.#writing;
    });
    return this.#waiting;
  }

  keepBeforeClosing(): void {
    window.addEventListener('beforeunload', this.#flush);
  }

  /** A full disk is reported once, and not after every move. */
  tell(problem: string | null): void {
    if (problem && problem !== this.#lastProblem) warnOfFiles(problem);
    this.#lastProblem = problem;
  }
}
