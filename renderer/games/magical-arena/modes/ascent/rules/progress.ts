import { withRun } from '../../../../../core/past-runs';
import { FLOORS } from '../content/tower';
import type { AscentProgress, Run, Summary } from '../schema';

/** Of a run that has ended, or is given up where it stands. */
export function summaryOf({ seed, fighter, rank, beaten, rounds, relics, stage }: Run): Summary {
  const lostTo = stage.kind === 'lost' ? stage.foe.champion : null;
  return { seed, fighter, rank, fightsWon: beaten.length, lostTo, rounds, relics };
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
