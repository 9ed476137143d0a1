export const FULL_LIVES = 3;
export const LOCKOUT_MS = 60 * 60 * 1000;

export interface Lives {
  left: number;
  /** When the lives return, in milliseconds since 1970; null while any are left. */
  lockedUntil: number | null;
}

export const FRESH_LIVES: Lives = { left: FULL_LIVES, lockedUntil: null };

/** The lives as they stand at `now`: the very same object unless there is something new to store. */
export function livesAt(lives: Lives, now: number): Lives {
  if (lives.left > 0) return lives;
  if (lives.lockedUntil === null || now >= lives.lockedUntil) return FRESH_LIVES;
  // A wait of more than an hour means that the clock has been set back.
  return lives.lockedUntil > now + LOCKOUT_MS ? { left: 0, lockedUntil: now + LOCKOUT_MS } : lives;
}

export function loseLife(lives: Lives, now: number): Lives {
  return lives.left > 1 ? { left: lives.left - 1, lockedUntil: null } : { left: 0, lockedUntil: now + LOCKOUT_MS };
}
