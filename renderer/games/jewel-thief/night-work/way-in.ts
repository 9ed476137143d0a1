import { NIGHTS_IN_A_CAREER } from './content/grades';
import type { Career } from './schema';

/** `career` and `single` take up an unfinished job, and `first-job` begins a career. */
export type WayIn = 'career' | 'single' | 'den' | 'first-job';

/** The shortest way to work, and the words on its button. Only a career with a job to choose stops at the den. */
export function wayToWork(career: Career | null): [WayIn, label: string] {
  if (!career) return ['first-job', 'Take your first job'];
  if (career.attempt) return ['career', 'Continue the job'];
  return career.results.length < NIGHTS_IN_A_CAREER
    ? ['den', 'Choose the next job']
    : ['first-job', 'Start a new career'];
}
