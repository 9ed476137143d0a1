import { hoard } from '../platform/hoard';
import { Observable } from '../platform/observable';
import { playSoundscapes } from '../platform/soundscape';
import type { Game } from '../ui/game';
import { watchTheRecordsOf } from './awards';
import { GAMES } from './games';

const SETTLING_MS = 500;

/** False for the hall's first moments. */
export const hasSettled = new Observable(false);

const hasBeenPlayed = ({ documents }: Game): boolean => documents.some(({ isFresh }) => !isFresh);

/** Begins all that would otherwise compete with the hall's first paint. */
export function settleIn(): void {
  setTimeout(() => {
    hasSettled.value = true;
    playSoundscapes();
    // Records from before there was a hoard have their trophies at once. Others wait until their game is opened.
    if (hoard.value.treasures.length === 0) void watchTheRecordsOf(GAMES.filter(hasBeenPlayed));
  }, SETTLING_MS);
}
