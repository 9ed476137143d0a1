import type { ThiefProgress } from '../contract';
import type { Whereabouts } from '../requests';

type BestRun = ThiefProgress['bestRuns'][number];

/** The very same progress when the thief has not moved, so that nothing need be stored. */
export function leftOffIn(progress: ThiefProgress, world: string, { roomName, dead }: Whereabouts): ThiefProgress {
  const { leftOff } = progress;
  return leftOff?.world === world && leftOff.roomName === roomName && leftOff.dead === dead
    ? progress
    : { ...progress, leftOff: { world, roomName, dead } };
}

export function whereaboutsText({ roomName, dead }: Whereabouts): string {
  return `${dead ? 'Caught' : 'Continue'}: ${roomName}`;
}

/** Each world keeps its best run, and the world won last comes first. */
export function afterWin({ leftOff, bestRuns }: ThiefProgress, run: BestRun): ThiefProgress {
  const best = bestRuns.find(({ world, score }) => world === run.world && score >= run.score) ?? run;
  return {
    leftOff: leftOff?.world === run.world ? null : leftOff,
    bestRuns: [best, ...bestRuns.filter(({ world }) => world !== run.world)],
  };
}
