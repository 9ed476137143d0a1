import { History } from '../core/history';
import type { Mode, ModeTypes } from '../core/mode';
import type { Trophy } from '../core/trophies';
import { TurnSession } from '../core/turn-session';
import { Host, type Hosting } from './host';
import type { Sound } from './sound';
import type { Slot } from './stored';

export type TurnHost<T extends ModeTypes> = Host<TurnSession<T>>;

/** What a turn-based mode needs of the app round it. */
export interface TurnHosting<T extends ModeTypes> {
  mode: Mode<T>;
  /** Where the game in progress is kept. */
  slot: Slot<T['snapshot'] | null>;
  /** What a player calls one game, such as "climb". */
  noun: string;
  /** A sentence on how far a game has come. Null for one in which there is nothing to lose yet. */
  standingOf(state: T['state']): string | null;
  /** Enters a game that has ended in the player's records. */
  record?(end: T['state']): Promise<void> | undefined;
  /** Whether a game that is replaced or given up is recorded too, as it stands. */
  recordsGivingUp?: boolean;
  /** Finishes whatever a stored game was in the middle of. */
  onResuming?(host: TurnHost<T>, stored: T['snapshot']): void;
  trophiesFor?(event: T['event'], state: T['state']): Trophy[];
  soundOf?(event: T['event'], state: T['state']): Sound;
}

/** The ways into a turn-based mode. */
export class HostedMode<T extends ModeTypes> {
  readonly options: TurnHosting<T>;
  readonly #hosting: Hosting<TurnSession<T>>;

  constructor(options: TurnHosting<T>) {
    const { mode, slot, record, trophiesFor, soundOf } = options;
    this.options = options;
    this.#hosting = {
      slot,
      restore: (snapshot) => new TurnSession(mode, snapshot),
      record: async ({ type }, state) => (type === 'ended' ? record?.(state) : undefined),
      trophiesFor: (turn, state) =>
        turn.type === 'moved' ? turn.events.flatMap((event) => trophiesFor?.(event, state) ?? []) : [],
      soundOf: (turn, state) =>
        turn.type === 'moved' ? turn.events.flatMap((event) => soundOf?.(event, state) ?? []) : [],
    };
  }

  /** How far the game in progress has come, if there is one to lose. */
  get standing(): string | null {
    const state = this.#inProgress;
    return state && this.options.standingOf(state);
  }

  /** The same mode, kept or recorded in another way. */
  with(changes: Partial<TurnHosting<T>>): HostedMode<T> {
    return new HostedMode({ ...this.options, ...changes });
  }

  /** Starts a game in place of the one in progress. */
  begin(setup: T['setup']): TurnHost<T> {
    this.#recordGivingUp();
    return Host.begin(this.#hosting, this.#firstSnapshotOf(setup));
  }

  /** Ends the game in progress where it stands. */
  giveUp(): void {
    this.#recordGivingUp();
    void this.options.slot.set(null);
  }

  resume(): TurnHost<T> | null {
    const stored = this.options.slot.value;
    if (stored === null) return null;
    const host = Host.open(this.#hosting, stored);
    this.options.onResuming?.(host, stored);
    return host;
  }

  /** Takes up the game in progress, or else a new one, of which nothing is stored until its first move. */
  open(setup: T['setup']): TurnHost<T> {
    return this.resume() ?? Host.open(this.#hosting, this.#firstSnapshotOf(setup));
  }

  review(finished: T['snapshot']): TurnHost<T> {
    return Host.open(this.#hosting, finished);
  }

  #recordGivingUp(): void {
    const unfinished = this.options.recordsGivingUp && this.#inProgress;
    if (unfinished) void this.options.record?.(unfinished);
  }

  get #inProgress(): T['state'] | null {
    const { mode, slot } = this.options;
    return slot.value === null ? null : mode.restore(slot.value).present;
  }

  #firstSnapshotOf(setup: T['setup']): T['snapshot'] {
    const { mode } = this.options;
    return mode.snapshotOf(History.of(mode.start(setup)));
  }
}
