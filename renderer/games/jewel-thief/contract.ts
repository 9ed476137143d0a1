import type { Contract, DocumentKind } from '../../core/contract';
import { jsonFormat } from '../../core/formats';
import { FRESH_NIGHT_WORK, FRESH_PROGRESS } from './fresh';
import { DAILY_JOBS, type NightWork, nightWork } from './night-work/schema';
import type { Summary } from './reader/summary';
import { progressFormat, type ThiefProgress } from './schema';
import type { WorldFiles } from './world/files';

// The main process reads this game's folders, keeps its saves and passes on its charts, so it needs these too.
export { HEISTS, isAHeist } from './content/heists';
export { type Chart, chartSchema, orderSchema } from './map/chart-schema';
export { updatedChart } from './map/chart-updates';
export type * from './requests';
export { faultInName, folded, freeName, isAFileName, sameSave } from './rules/saves/save-names';
export * from './schema';
export {
  FILE_NAMES,
  type FileFailure,
  type FileKind,
  LIMITS,
  type WorldFile,
  type WorldFiles,
  type WorldTexts,
} from './world/files';
export { pictureKey } from './world/picture-names';
export type { Summary };

/** The reader is large, and is not needed to start the app. */
export async function summarise(files: WorldFiles): Promise<Summary> {
  return (await import('./reader/summary')).summaryOf(files);
}

export const PROGRESS: DocumentKind<ThiefProgress> = {
  ...FRESH_PROGRESS,
  file: 'jewel-thief.json',
  format: progressFormat,
  recordNames: { bestRuns: 'best run', feats: 'list of finds' },
};

export const NIGHT_WORK: DocumentKind<NightWork> = {
  ...FRESH_NIGHT_WORK,
  file: 'night-work.json',
  format: jsonFormat(nightWork),
  recordNames: {
    pastCareers: 'past career',
    recent: 'finished job',
    wins: 'count of jobs',
    'career.attempt': 'unfinished job',
    single: 'unfinished job',
  },
};

export const contract: Contract = { documents: [PROGRESS, NIGHT_WORK], days: [DAILY_JOBS], settings: {} };
