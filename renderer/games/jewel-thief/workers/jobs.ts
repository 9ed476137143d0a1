import type { Job } from '../../../platform/jobs';
import type { Report } from '../checker/check';
import type { WorldFiles } from '../world/files';

export const checkerJob: Job<WorldFiles, Report> = {
  start: () => new Worker(new URL('./checker.worker.ts', import.meta.url), { type: 'module' }),
  failure: 'The world could not be checked.',
};
