import type { Job } from '../../../../../platform/jobs';
import type { Forecast } from '../bots/forecast';
import type { Cause } from '../bots/review';
import type { Climber } from '../rules/climber';
import type { Foe, Slip, Way } from '../schema';
import { REVIEW_FAILED } from '../text/review';
import { FORECAST_FAILED } from '../text/stops';

export interface Prospects {
  climber: Climber;
  ways: Way[];
}

export interface Defeat {
  climber: Climber;
  foe: Foe;
  slip: Slip | null;
}

export const forecastJob: Job<Prospects, Forecast[]> = {
  start: () => new Worker(new URL('./forecast.worker.ts', import.meta.url), { type: 'module' }),
  failure: FORECAST_FAILED,
};

export const causeJob: Job<Defeat, Cause> = {
  start: () => new Worker(new URL('./cause.worker.ts', import.meta.url), { type: 'module' }),
  failure: REVIEW_FAILED,
};
