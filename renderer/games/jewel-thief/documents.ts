import { playersDocument } from '../../platform/documents';
import { Observable } from '../../platform/observable';
import { FRESH_NIGHT_WORK, FRESH_PROGRESS } from './fresh';

export const storedProgress = playersDocument(FRESH_PROGRESS);
export const storedNightWork = playersDocument(FRESH_NIGHT_WORK);

export interface HandedPath {
  path: string;
  how: 'dropped' | 'launched';
}

/** A folder or an archive that has been dropped or double-clicked, until the game has opened it. */
export const handedPath = new Observable<HandedPath | null>(null);
