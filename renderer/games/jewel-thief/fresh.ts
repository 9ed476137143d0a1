import type { FreshDocument } from '../../core/contract';
import type { NightWork } from './night-work/schema';
import type { ThiefProgress } from './schema';

export const FRESH_PROGRESS: FreshDocument<ThiefProgress> = {
  name: 'jewelThief',
  initial: { leftOff: null, bestRuns: [], feats: [] },
};

export const FRESH_NIGHT_WORK: FreshDocument<NightWork> = {
  name: 'nightWork',
  initial: { career: null, pastCareers: [], single: null, recent: [], wins: {} },
};
