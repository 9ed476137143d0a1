import type { Job as Work } from '../../../../platform/jobs';
import type { Snapshot } from '../../schema';
import type { Commission } from '../job';
import type { Job } from '../schema';

export const making: Work<Commission, Job | null> = {
  start: () => new Worker(new URL('./maker.worker.ts', import.meta.url), { type: 'module' }),
  failure: 'The job could not be made.',
};

export const advising: Work<{ job: Job; state: Snapshot }, string[]> = {
  start: () => new Worker(new URL('./adviser.worker.ts', import.meta.url), { type: 'module' }),
  failure: 'No hint could be worked out.',
};
