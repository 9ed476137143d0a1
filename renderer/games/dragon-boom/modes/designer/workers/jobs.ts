import type { Job } from '../../../../../platform/jobs';
import type { Board } from '../../../common/rules/board-parts';
import type { Verdict } from '../rules/verdict';

export const verdictJob: Job<Board, Verdict> = {
  start: () => new Worker(new URL('./verdict.worker.ts', import.meta.url), { type: 'module' }),
  failure: 'The board could not be worked out.',
  standsBy: true,
};
