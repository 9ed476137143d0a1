/** Playing time from the monotonic clock. Phaser's own time is smoothed, and runs slow when frames are late. */
export class Stopwatch {
  #bankedMs: number;
  #startedAt: number | null = null;

  constructor(fromMs: number) {
    this.#bankedMs = fromMs;
  }

  get ms(): number {
    return this.#bankedMs + (this.#startedAt === null ? 0 : performance.now() - this.#startedAt);
  }

  start(): void {
    this.#startedAt ??= performance.now();
  }

  stop(): void {
    this.#bankedMs = this.ms;
    this.#startedAt = null;
  }
}
