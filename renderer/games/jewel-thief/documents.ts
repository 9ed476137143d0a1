import { Stored } from '../../platform/documents';
import { Observable } from '../../platform/observable';

export const storedProgress = new Stored('jewelThief', (found) => found ?? { leftOff: null, bestRuns: [] });

/** The path of a folder that has been dropped on the window, until the game has opened it. */
export const droppedFolder = new Observable<string | null>(null);
