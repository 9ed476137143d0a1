import type { Job } from '../../../platform/jobs';
import type { Odds, Standing } from '../rules/odds';
import type { bestBuild, Challenge } from '../rules/spending';

export const oddsJob: Job<Standing[], Odds[]> = {
  start: () => new Worker(new URL('./odds.worker.ts', import.meta.url), { type: 'module' }),
  failure: 'The odds could not be worked out.',
};

export const bestBuildJob: Job<Challenge, ReturnType<typeof bestBuild>> = {
  start: () => new Worker(new URL('./best-build.worker.ts', import.meta.url), { type: 'module' }),
  failure: 'The best build could not be worked out.',
};
