import type { Job } from '../../../../platform/jobs';
import type { Board } from '../rules/board-parts';
import type { Advice } from '../rules/solver';

export const solverJob: Job<Board[], Advice | null> = {
  start: () => new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' }),
  failure: 'The board could not be worked out.',
  standsBy: true,
};
