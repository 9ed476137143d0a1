import type { Hosting } from '../../../../platform/host';
import { trophiesForShot } from '../../common/rules/trophies';
import { soundOf } from '../../common/sounds';
import { storedLives, storedProgress } from '../../documents';
import { loseLife } from './rules/lives';
import { afterWin, trophiesForRound } from './rules/records';
import { TimedSession } from './session';
import { rateWins } from './workers/rating';

export const timedRounds: Hosting<TimedSession> = {
  slot: storedProgress.field('round'),
  restore: (snapshot) => new TimedSession(snapshot),
  async record(event, { deal, clock }) {
    if (event.type === 'life-lost') await storedLives.set(loseLife(storedLives.value, Date.now()));
    if (event.type === 'ended' && event.result.outcome.kind === 'cleared') {
      await storedProgress.set(afterWin(storedProgress.value, deal, clock, event.result));
      void rateWins();
    }
  },
  trophiesFor(event, { secondsLeft }) {
    if (event.type === 'landed') return trophiesForShot(event.before, event.shot);
    return event.type === 'ended' ? trophiesForRound(event.result, secondsLeft) : [];
  },
  soundOf,
};
