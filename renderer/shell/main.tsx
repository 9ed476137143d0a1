import { ask } from '../platform/bridge';
import { loadDocuments } from '../platform/documents';
import { followFullScreenSetting } from '../platform/full-screen';
import { playSoundscapes } from '../platform/soundscape';
import { warn } from '../platform/toasts';
import { startPage } from '../ui/start-page';
import { App } from './app';
import { GAMES } from './games';
import { loadHallArt } from './hall-art';

/** Decoding the music would compete with the hall's first paint. */
const SOUND_DELAY_MS = 700;

void Promise.all([ask('takeStartUpProblems'), loadDocuments(), loadHallArt()]).then(([problems]) => {
  problems.forEach(warn);
  followFullScreenSetting();
  for (const game of GAMES) game.start?.();
  startPage(<App />);
  setTimeout(playSoundscapes, SOUND_DELAY_MS);
});
