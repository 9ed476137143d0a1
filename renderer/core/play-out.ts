import type { Mode, ModeTypes } from './mode';

interface Playing<T extends ModeTypes> {
  /** Stands in for the people. Without it, play stops at a person's turn. */
  choose?(state: T['state'], seat: T['seat']): T['move'];
  until?(state: T['state']): boolean;
  onMove?(move: T['move'], before: T['state']): void;
}

/** Plays on from a state, with no window, and returns the state at which it stopped. */
export function playOut<T extends ModeTypes>(
  mode: Mode<T>,
  from: T['state'],
  { choose, until, onMove }: Playing<T> = {},
): T['state'] {
  let state = from;
  for (let seat = mode.turnOf(state); seat !== null && !until?.(state); seat = mode.turnOf(state)) {
    const move = mode.automaticMove?.(state) ?? choose?.(state, seat);
    if (!move) break;
    onMove?.(move, state);
    state = mode.play(state, move).state;
  }
  return state;
}
