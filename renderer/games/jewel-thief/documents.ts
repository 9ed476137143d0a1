import { playersDocument } from '../../platform/documents';
import { Observable } from '../../platform/observable';
import { PROGRESS } from './contract';

export const storedProgress = playersDocument(PROGRESS);

/** The path of a folder that has been dropped on the window, until the game has opened it. */
export const droppedFolder = new Observable<string | null>(null);
