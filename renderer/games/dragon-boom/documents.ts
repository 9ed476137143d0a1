import { useEffect } from 'react';
import { Stored, useStored } from '../../platform/documents';
import { useNow } from '../../ui/now';
import { FRESH_LIVES, type Lives, livesAt } from './rules/lives';
import { NO_PROGRESS } from './rules/progress';

const DAY_MS = 24 * 60 * 60 * 1000;

export const storedLives = new Stored('lives', (found) => found ?? FRESH_LIVES);
export const storedProgress = new Stored('dragonBoom', (found) => found ?? NO_PROGRESS);

/** The lives as they stand, and how long a lockout has yet to run. */
export function useLives(): Lives & { waitMs: number } {
  const stored = useStored(storedLives);
  const now = useNow(stored.left === 0);
  const lives = livesAt(stored, now);
  useEffect(() => {
    if (lives !== stored) void storedLives.set(lives);
  }, [lives, stored]);
  return { ...lives, waitMs: (lives.lockedUntil ?? now) - now };
}

/** The date on the player's own calendar, in days since 1970. */
export function dayOf(moment: number): number {
  const date = new Date(moment);
  return Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS;
}

export function dateText(day: number): string {
  return new Date(day * DAY_MS).toLocaleDateString('en-GB', { day: 'numeric', month: 'long', timeZone: 'UTC' });
}
