/** A game being played: an intent goes in, and a state and events come out. It knows no screen, disk or clock. */
export interface Session<State = unknown, Intent = never, Event = unknown, Snapshot = unknown> {
  /** All that a screen draws. */
  readonly state: State;
  /** What takes the game up again from here, or null once there is nothing to take up. */
  readonly snapshot: Snapshot | null;
  /** An intent that is refused changes nothing, and has no events. */
  send(intent: Intent): Event[] | Promise<Event[]>;
}

export type IntentOf<S extends Session> = Parameters<S['send']>[0];
export type EventOf<S extends Session> = Awaited<ReturnType<S['send']>>[number];
export type SnapshotOf<S extends Session> = NonNullable<S['snapshot']>;
