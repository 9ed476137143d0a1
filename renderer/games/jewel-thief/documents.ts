import { playersDocument } from '../../platform/documents';
import { Observable } from '../../platform/observable';
import { PROGRESS } from './contract';

export const storedProgress = playersDocument(PROGRESS);

export interface HandedPath {
  path: string;
  how: 'dropped' | 'launched';
}

/** A folder or an archive that has been dropped or double-clicked, until the game has opened it. */
export const handedPath = new Observable<HandedPath | null>(null);
