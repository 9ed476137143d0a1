import { ask } from '../platform/bridge';
import { loadDocuments } from '../platform/documents';
import { followFullScreenSetting } from '../platform/full-screen';
import { warnOfFiles } from '../platform/toasts';
import { startPage } from '../ui/start-page';
import { App } from './app';
import { GAMES } from './games';
import { loadHallArt } from './hall-art';
import { settleIn } from './launch';

void Promise.all([ask('takeStartUpProblems'), loadDocuments(), loadHallArt()]).then(([problems]) => {
  problems.forEach(warnOfFiles);
  followFullScreenSetting();
  for (const game of GAMES) game.start?.();
  startPage(<App />);
  settleIn();
});
