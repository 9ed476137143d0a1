export const FULL_LIVES = 3;
export const LOCKOUT_MS = 60 * 60 * 1000;

export interface Lives {
  left: number;
  /** When the lives return, in milliseconds since 1970; null while any are left. */
  lockedUntil: number | null;
  /** When the clock was last read during a lockout, if that is known. */
  checkedAt: number | null;
}

export const FRESH_LIVES: Lives = { left: FULL_LIVES, lockedUntil: null, checkedAt: null };

/** How long a lockout had yet to run when the clock was last read. */
export function waitMsOf({ lockedUntil, checkedAt }: Lives): number {
  if (lockedUntil === null) return 0;
  return checkedAt === null ? LOCKOUT_MS : Math.min(LOCKOUT_MS, lockedUntil - checkedAt);
}

/** The lives as they stand at `now`. The wait never grows, however the clock is set back. */
export function livesAt(lives: Lives, now: number): Lives {
  if (lives.left > 0) return lives;
  if (lives.lockedUntil === null || now >= lives.lockedUntil) return FRESH_LIVES;
  return { left: 0, lockedUntil: Math.min(lives.lockedUntil, now + waitMsOf(lives)), checkedAt: now };
}

export function loseLife(lives: Lives, now: number): Lives {
  return lives.left > 1
    ? { ...lives, left: lives.left - 1 }
    : { left: 0, lockedUntil: now + LOCKOUT_MS, checkedAt: now };
}
