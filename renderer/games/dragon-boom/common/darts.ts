import type { Rewind } from '../../../core/turn-session';
import type { PuzzleState, Puzzling } from './mode';
import type { BoomEvent, ClockIntent } from './rules/clock';
import { playedOn } from './rules/clock';
import type { RoundEvent } from './rules/round';
import { Round } from './rules/round';

interface PuzzleHost {
  readonly value: PuzzleState;
  send(intent: Puzzling['move'] | Rewind): void;
}

/** Longer than a whole frame of darts takes to fly. */
const LONGEST_FLIGHT_MS = 20_000;

/** Gives a puzzle's shots their time in the air. Each becomes a move as it lands. */
export class Darts {
  readonly #host: PuzzleHost;
  readonly #listeners = new Set<(event: BoomEvent) => void>();
  #round: Round;
  /** For each dart in the air, whether "Show the solution" fired it. */
  #flying: boolean[] = [];
  /** A new round's own time starts from nothing. */
  #roundBeganMs = 0;
  #nowMs = 0;

  constructor(host: PuzzleHost) {
    const { board, start } = host.value;
    this.#host = host;
    this.#round = new Round(board, Infinity, Math.max(0, start.darts.findIndex(Boolean)));
  }

  get value(): { round: Round } {
    return { round: this.#round };
  }

  /** Returns the way to stop listening. */
  listen(listener: (event: BoomEvent) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  send(intent: ClockIntent): void {
    if (intent.type === 'fire' && this.#host.value.outcome !== 'playing') return;
    this.#nowMs = intent.atMs;
    const events = playedOn(this.#round, { ...intent, atMs: intent.atMs - this.#roundBeganMs });
    if (events.some(({ type }) => type === 'fired'))
      this.#flying.push(intent.type === 'fire' && intent.isShown === true);
    this.#land(events);
    this.#tell(events);
    if (intent.type === 'pause') this.landAtOnce();
  }

  /** So that no shot is lost when the board is left. */
  landAtOnce(): void {
    if (this.#flying.length > 0) this.rewind(null);
  }

  /** A dart in the air counts as the latest shot. */
  rewind(intent: Rewind | null): void {
    if (this.#flying.length > 0) this.#land(this.#round.advanceTo(this.#round.elapsedMs + LONGEST_FLIGHT_MS));
    if (intent) this.#host.send(intent);
    this.#round = new Round(this.#host.value.board, Infinity, this.#round.aim.slot);
    this.#roundBeganMs = this.#nowMs;
    this.#flying = [];
    this.#tell([{ type: 'rewound' }]);
  }

  #land(events: RoundEvent[]): void {
    for (const event of events) {
      if (event.type === 'landed')
        this.#host.send({ type: 'fire', slot: event.shot.slot, isShown: this.#flying.shift() === true });
      if (event.type === 'ended') this.#flying = [];
    }
  }

  #tell(events: BoomEvent[]): void {
    for (const event of events) for (const listener of this.#listeners) listener(event);
  }
}
