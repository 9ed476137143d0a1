import type { Job } from '../../../../platform/jobs';
import type { Odds, Standing } from '../rules/odds';
import { ODDS_FAILED } from '../text';

export const oddsJob: Job<Standing[], Odds[]> = {
  start: () => new Worker(new URL('./odds.worker.ts', import.meta.url), { type: 'module' }),
  failure: ODDS_FAILED,
};
