import { Observable } from '../../../platform/observable';
import type { Board } from '../rules/board';
import type { Slot } from '../rules/ring';
import { Round, type RoundEvent } from '../rules/round';
import { Stopwatch } from './stopwatch';

/** A round joined to a real clock. The scene draws it and the screens listen to it; neither owns it. */
export class Play {
  readonly round: Round;
  readonly stopwatch = new Stopwatch();
  readonly secondsLeft: Observable<number>;
  readonly aimedAt: Observable<Slot>;
  readonly #listeners = new Set<(event: RoundEvent) => void>();

  constructor(board: Board, limitMs = Infinity, slot: Slot = 0) {
    this.round = new Round(board, limitMs, slot);
    this.secondsLeft = new Observable(limitMs / 1000);
    this.aimedAt = new Observable(slot);
  }

  /** Returns the way to stop listening. */
  listen(listener: (event: RoundEvent) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  advance(): void {
    this.#announce(this.round.advanceTo(this.stopwatch.ms));
  }

  moveAim(move: (aim: Round['aim']) => void): void {
    move(this.round.aim);
    this.aimedAt.value = this.round.aim.slot;
  }

  fire(): void {
    this.#announce(this.round.fireAt(this.stopwatch.ms));
  }

  #announce(events: RoundEvent[]): void {
    this.secondsLeft.value = Math.ceil(this.round.remainingMs / 1000);
    for (const event of events) for (const listener of this.#listeners) listener(event);
  }
}
