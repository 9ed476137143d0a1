import type { Mode } from '../../platform/host';
import { storedLives, storedProgress } from './documents';
import { rateWins } from './rating';
import { loseLife } from './rules/lives';
import { afterWin } from './rules/progress';
import { trophiesForRound, trophiesForShot } from './rules/trophies';
import { PracticeSession } from './session/practice';
import { TimedSession } from './session/timed';
import { soundOf } from './sounds';

export const timedMode: Mode<TimedSession> = {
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

export const practiceMode: Mode<PracticeSession> = {
  slot: storedProgress.field('practice'),
  restore: (snapshot) => new PracticeSession(snapshot),
  trophiesFor: (event, { shown }) =>
    event.type === 'landed' && !shown ? trophiesForShot(event.before, event.shot) : [],
  soundOf,
};
