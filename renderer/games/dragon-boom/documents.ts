import { playersDocument } from '../../platform/documents';
import { settingsFor } from '../../platform/settings';
import { FRESH_LIVES_FILE, FRESH_PROGRESS } from './fresh';
import { livesAt } from './modes/timed/rules/lives';
import { SETTINGS } from './settings';

/** A crash, and then a clock set back, could lengthen a wait by this much at most. */
const LOCKOUT_STORED_EVERY_MS = 15_000;

export const storedLives = playersDocument(FRESH_LIVES_FILE);
export const storedProgress = playersDocument(FRESH_PROGRESS);
export const boomSettings = settingsFor(SETTINGS);

/** Counts a lockout down, whichever game is being played, so that a clock set back is noticed as it happens. */
export function watchTheLockout(): void {
  let storedAt = -Infinity;
  let nextCheck: ReturnType<typeof setTimeout> | undefined;
  const check = (): void => {
    const [before, after] = [storedLives.value, livesAt(storedLives.value, Date.now())];
    if (after.lockedUntil === before.lockedUntil && performance.now() - storedAt < LOCKOUT_STORED_EVERY_MS) {
      storedLives.setLazily(after);
      return;
    }
    storedAt = performance.now();
    void storedLives.set(after);
  };
  storedLives.subscribe(() => {
    clearTimeout(nextCheck);
    if (storedLives.value.left === 0) nextCheck = setTimeout(check, 1000);
  });
  check();
}
