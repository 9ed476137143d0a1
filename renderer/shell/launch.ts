import { Observable } from '../platform/observable';
import { playSoundscapes } from '../platform/soundscape';

const SETTLING_MS = 500;

/** False for the hall's first moments. */
export const hasSettled = new Observable(false);

/** Begins all that would otherwise compete with the hall's first paint. */
export function settleIn(): void {
  setTimeout(() => {
    hasSettled.value = true;
    playSoundscapes();
    void import('./awards').then(({ watchTheRecords }) => watchTheRecords());
  }, SETTLING_MS);
}
