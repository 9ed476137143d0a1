import { useMemo } from 'react';
import { type Job, useJob } from '../../../platform/jobs';
import type { Board } from '../rules/board';
import type { Slot } from '../rules/ring';
import type { Advice } from '../rules/solver';

export const solverJob: Job<Board[], Advice | null> = {
  start: () => new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' }),
};

/** The shortest solution: undefined while it is sought, and null if there is none. */
export function useSolution(board: Board | null): Slot[] | null | undefined {
  const advice = useJob(
    solverJob,
    useMemo(() => board && [board], [board]),
  );
  return advice === null ? null : advice?.solution;
}
