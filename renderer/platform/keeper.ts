import type { Written } from '../../main/bridge';
import { warn } from './toasts';

/** Keeps one file up to date. Changes that come faster than the disk can take them share a write. */
export class Keeper {
  readonly #write: () => Promise<Written>;
  #writing: Promise<void> | null = null;
  #waiting: Promise<void> | null = null;
  #lastProblem: string | null = null;
  readonly #flush = (): void => void this.#write();

  /** `write` stores whatever is current when it is called. */
  constructor(write: () => Promise<Written>) {
    this.#write = write;
  }

  /** Resolves once the present state, or a later one, is on disk or has been reported lost. */
  keep(): Promise<void> {
    if (!this.#writing) {
      this.#writing = this.#write()
        .then(({ problem }) => this.tell(problem))
        .finally(() => {
          this.#writing = null;
        });
      return this.#writing;
    }
    // A write that is still waiting its turn would go down with the page.
    window.addEventListener('beforeunload', this.#flush);
    const next = (): Promise<void> => {
      window.removeEventListener('beforeunload', this.#flush);
      this.#waiting = null;
      return this.keep();
    };
    this.#waiting ??= this.#writing.then(next, next);
    return this.#waiting;
  }

  /** A full disk is reported once, and not after every move. */
  tell(problem: string | null): void {
    if (problem && problem !== this.#lastProblem) warn(problem);
    this.#lastProblem = problem;
  }
}
