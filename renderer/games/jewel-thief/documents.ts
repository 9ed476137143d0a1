import { playersDocument } from '../../platform/documents';
import { Observable } from '../../platform/observable';
import { NIGHT_WORK, PROGRESS } from './contract';

export const storedProgress = playersDocument(PROGRESS);
export const storedNightWork = playersDocument(NIGHT_WORK);

export interface HandedPath {
  path: string;
  how: 'dropped' | 'launched';
}

/** A folder or an archive that has been dropped or double-clicked, until the game has opened it. */
export const handedPath = new Observable<HandedPath | null>(null);
