import { Observable } from '../../ui/observable';
import { Stored } from '../../ui/stored';

export const storedProgress = new Stored('jewelThief', (found) => found ?? { leftOff: null, bestRuns: [] });

/** The path of a folder that has been dropped on the window, until the game has opened it. */
export const droppedFolder = new Observable<string | null>(null);
