import type { Ambience } from '../../../../core/soundscape';

/** `sight` is added to the description, and `act` is said on hiding, in a job where the room has its hiding place. */
export type RoomText = [name: string, description: string, hide: [name: string, sight: string, act: string]];
export type ItemText = [name: string, description: string];
export type GuardText = [name: string, onSeeing: string, onTaking: string];

/** What is said of a door while it is shut, and as it opens. */
interface DoorText {
  shut: string;
  opened: string;
}

/** Something fixed to a wall, that the thief can `pull`. `sight` is added to its room's description. */
export interface LeverText {
  name: string;
  sight: string;
  pulled: string;
}

/** What sets a kind of place apart. `brief` warns of it beforehand, and `told` says that it has happened. */
export type Obstacle = { brief: string } & (
  | { kind: 'glass' | 'relief'; told: string }
  | { kind: 'shutter'; told: string; shut: string }
  | { kind: 'latches'; told: string }
  | { kind: 'tunnels'; told: [into: string, outOf: string] }
  | { kind: 'revolve'; told: [there: string, back: string]; shut: string }
);

/** A kind of place, with everything that is written about it. A code's world is made from this, so none of it may change. */
export interface Place {
  /** As in "a night train". */
  kind: string;
  /** What one of them may be called. */
  names: string[];
  ambience: Ambience;
  /** In the order in which the grades bring them in. Level 0 is the way in, and comes first. */
  floors: { name: string; level: number }[];
  /**
   * Each plan draws every floor. A letter is a room, of the kind that `rooms` lists under it, and `-` and `|` are doors.
   * Capitals at the same spot on neighbouring levels are joined by a stair. `e` is outside, and the prize may be in a `v`.
   */
  plans: string[][];
  rooms: Record<string, RoomText[]>;
  /** Those who walk a round, and those who stand at a door. */
  guards: GuardText[];
  sentries: GuardText[];
  /** `story` opens the job: whose it is, and why nobody should be sorry. */
  prizes: [...ItemText, story: string][];
  greatPrize: [...ItemText, story: string];
  loot: ItemText[];
  keys: (DoorText & { item: ItemText })[];
  /** Somebody at the door opens it to anybody who wears this. */
  disguise: DoorText & { item: ItemText };
  /** Somebody watches the door by a lamp, until the lights are put out. */
  darkness: DoorText & { lever: LeverText };
  /** The door stays open for only a few turns. */
  timed: DoorText & { lever: LeverText; closed: string };
  obstacle: Obstacle;
  endings: { unseen: string[]; seen: string[] };
}
