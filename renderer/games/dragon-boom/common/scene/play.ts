import { Observable } from '../../../../platform/observable';
import type { BoomEvent, ClockIntent } from '../rules/clock';
import type { Slot } from '../rules/ring';
import type { Round } from '../rules/round';
import { Stopwatch } from './stopwatch';

/** The host of a timed round, or a puzzle's darts. */
interface BoardHost {
  readonly value: { round: Round };
  send(intent: ClockIntent): void;
  listen(listener: (event: BoomEvent) => void): () => void;
}

/** A session joined to a real clock. The scene draws it and the controls work it; neither owns it. */
export class Play {
  readonly host: BoardHost;
  readonly aimedAt: Observable<Slot>;
  readonly #stopwatch: Stopwatch;

  constructor(host: BoardHost) {
    this.host = host;
    this.aimedAt = new Observable(this.round.aim.slot);
    this.#stopwatch = new Stopwatch(this.round.elapsedMs);
  }

  get round(): Round {
    return this.host.value.round;
  }

  startClock(): void {
    this.#stopwatch.start();
  }

  stopClock(): void {
    this.#stopwatch.stop();
    this.host.send({ type: 'pause', atMs: this.#stopwatch.ms });
  }

  advance(): void {
    this.host.send({ type: 'wait', atMs: this.#stopwatch.ms });
  }

  moveAim(move: (aim: Round['aim']) => void): void {
    move(this.round.aim);
    this.aimedAt.value = this.round.aim.slot;
  }

  fire({ isShown = false } = {}): void {
    this.host.send({ type: 'fire', slot: this.round.aim.slot, atMs: this.#stopwatch.ms, isShown });
  }
}
