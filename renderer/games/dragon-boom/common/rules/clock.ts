import type { Slot } from './ring';
import type { Round, RoundEvent } from './round';

/** Times are playing time, from a clock that stands still while the board is hidden. */
export type ClockIntent =
  | { type: 'wait' | 'pause'; atMs: number }
  /** `isShown` marks a shot that "Show the solution" fires. */
  | { type: 'fire'; slot: Slot; atMs: number; isShown?: boolean };

export type BoomEvent =
  RoundEvent | { type: 'second-passed'; secondsLeft: number } | { type: 'paused' | 'left' | 'life-lost' | 'rewound' };

/** Moves a round on to the intent's time, and fires if it says so. */
export function playedOn(round: Round, intent: ClockIntent): RoundEvent[] {
  if (intent.type !== 'fire') return round.advanceTo(intent.atMs);
  round.aim.moveTo(intent.slot);
  return round.fireAt(intent.atMs);
}
