import { useEffect, useEffectEvent } from 'react';
import type { EventOf, IntentOf, Session, SnapshotOf } from '../core/session';
import type { Trophy } from '../core/trophies';
import { reportFailure } from './failures';
import { award } from './hoard';
import { Observable, type Observed } from './observable';
import { playSound, type Sound } from './sound';
import type { Slot } from './stored';

/** What the host needs to know of one way to play. */
export interface Hosting<S extends Session> {
  /** Where the game in progress is kept. */
  slot: Slot<SnapshotOf<S> | null>;
  /** A new game is a snapshot of its first moment, so this is the one way in. */
  restore(snapshot: SnapshotOf<S>): S;
  /** Enters an event in the player's records, if it belongs there. */
  record?(event: EventOf<S>, state: S['state']): Promise<void>;
  /** Those that this event earns. What the records prove is awarded from them. */
  trophiesFor?(event: EventOf<S>, state: S['state']): Trophy[];
  soundOf(event: EventOf<S>, state: S['state']): Sound;
}

let hostsMade = 0;

/** Runs a session: it stores the game, and hands what happened to the records, the hoard, the speakers and the screen. */
export class Host<S extends Session> implements Observed<S['state']> {
  /** For React, so that each game gets a screen of its own. */
  readonly key = hostsMade++;
  readonly subscribe: Observed<unknown>['subscribe'];
  readonly #hosting: Hosting<S>;
  readonly #session: S;
  readonly #state: Observable<S['state']>;
  readonly #listeners = new Set<(event: EventOf<S>) => void>();
  /** Set while the session is at work, as on writing a save. Later intents wait their turn. */
  #waiting: IntentOf<S>[] | null = null;
  #stored: Promise<unknown> = Promise.resolve();

  constructor(hosting: Hosting<S>, session: S) {
    this.#hosting = hosting;
    this.#session = session;
    this.#state = new Observable(session.state);
    this.subscribe = this.#state.subscribe;
  }

  /** Starts a game in place of the one in progress. */
  static begin<S extends Session>(hosting: Hosting<S>, snapshot: SnapshotOf<S>): Host<S> {
    void hosting.slot.set(snapshot);
    return Host.open(hosting, snapshot);
  }

  /** Takes up the game in progress, if there is one. */
  static resume<S extends Session>(hosting: Hosting<S>): Host<S> | null {
    const snapshot = hosting.slot.value;
    return snapshot && Host.open(hosting, snapshot);
  }

  /** Shows a game, of which nothing is stored until its next move. A finished one has none, so it is never counted again. */
  static open<S extends Session>(hosting: Hosting<S>, snapshot: SnapshotOf<S>): Host<S> {
    return new Host(hosting, hosting.restore(snapshot));
  }

  get value(): S['state'] {
    return this.#state.value;
  }

  /** Resolves once all that has happened so far is on disk, or has been reported lost. */
  get stored(): Promise<unknown> {
    return this.#stored;
  }

  /** Returns the way to stop listening. */
  listen(listener: (event: EventOf<S>) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** A session that answers at once is shown at once, within the same frame. */
  readonly send = (intent: IntentOf<S>): void => {
    if (this.#waiting) {
      this.#waiting.push(intent);
      return;
    }
    const answer = this.#session.send(intent as never);
    if (answer instanceof Promise) void this.#await(answer);
    else this.#handOn(answer);
  };

  async #await(answer: Promise<EventOf<S>[]>): Promise<void> {
    const waiting: IntentOf<S>[] = [];
    this.#waiting = waiting;
    await answer
      .then((events) => this.#handOn(events))
      .catch((error) => reportFailure(error, 'That could not be done.'));
    this.#waiting = null;
    waiting.forEach(this.send);
  }

  #handOn(events: EventOf<S>[]): void {
    if (events.length === 0) return;
    const { slot, record, trophiesFor, soundOf } = this.#hosting;
    const { state, snapshot } = this.#session;
    this.#stored = Promise.all([
      slot.set(snapshot ?? null),
      ...events.map((event) => record?.(event, state)),
      award(events.flatMap((event) => trophiesFor?.(event, state) ?? [])),
    ]);
    this.#state.value = state;
    playSound(events.flatMap((event) => soundOf(event, state)));
    for (const event of events) for (const listener of this.#listeners) listener(event);
  }
}

export function useEvents<Event>(
  source: { listen(listener: (event: Event) => void): () => void },
  onEvent: (event: Event) => void,
): void {
  const handle = useEffectEvent(onEvent);
  useEffect(() => source.listen((event) => handle(event)), [source]);
}
