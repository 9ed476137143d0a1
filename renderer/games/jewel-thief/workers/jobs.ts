import type { Job } from '../../../platform/jobs';
import type { Report } from '../checker/check';
import type { Place } from '../map/layout';
import type { ReadWorld } from '../reader/read-world';
import type { WorldFiles } from '../world/files';

export const checkerJob: Job<WorldFiles, Report> = {
  start: () => new Worker(new URL('./checker.worker.ts', import.meta.url), { type: 'module' }),
  failure: 'The world could not be checked.',
  standsBy: true,
};

export interface LaidOutWorld extends ReadWorld {
  layout: Map<string, Place>;
}

export const readerJob: Job<WorldFiles, LaidOutWorld> = {
  start: () => new Worker(new URL('./reader.worker.ts', import.meta.url), { type: 'module' }),
  failure: 'The world could not be opened.',
};
