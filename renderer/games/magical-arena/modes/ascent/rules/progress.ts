import { withRun } from '../../../../../core/past-runs';
import { FLOORS } from '../content/tower';
import type { AscentProgress, DailyResult, Run, Summary } from '../schema';

/** Of a run that has ended, or is given up where it stands. */
export function summaryOf({ seed, fighter, rank, beaten, rounds, relics, stage }: Run): Summary {
  const lostTo = stage.kind === 'lost' ? stage.foe.champion : null;
  const unfinished = stage.kind === 'fight' ? stage.fight.round - 1 : 0;
  return { seed, fighter, rank, fightsWon: beaten.length, lostTo, rounds: rounds + unfinished, relics };
}

/** Only the fights that were won count, so that giving up is no better than fighting on. */
export function dailyResultOf({ beaten, rounds, stage }: Run): DailyResult {
  return { fightsWon: beaten.length, rounds: rounds - (stage.kind === 'lost' ? stage.fight.round : 0) };
}

export const isWin = ({ fightsWon }: Pick<Summary, 'fightsWon'>): boolean => fightsWon >= FLOORS.length;

export function afterRun(progress: AscentProgress, summary: Summary): AscentProgress {
  const isWon = isWin(summary);
  return {
    ...progress,
    summaries: withRun(progress.summaries, summary),
    runs: progress.runs + 1,
    wins: progress.wins + Number(isWon),
    ranksWon: Math.max(progress.ranksWon, isWon ? summary.rank + 1 : 0),
    victors: isWon ? [...new Set([...progress.victors, summary.fighter])] : progress.victors,
  };
}
