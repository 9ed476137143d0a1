import type { Hosting } from '../../../platform/host';
import type { Slot } from '../../../platform/stored';
import { storedNightWork } from '../documents';
import { soundOf } from '../sounds';
import { afterNight, withWin } from './career';
import type { Attempt, Result } from './schema';
import { JobSession, type JobState } from './session';

export function hostingIn(
  slot: Slot<Attempt | null>,
  record: (result: Result, state: JobState) => Promise<unknown>,
): Hosting<JobSession> {
  return {
    slot,
    restore: (attempt) => new JobSession(attempt),
    async record({ type }, state) {
      if (type === 'won' && state.result) await record(state.result, state);
    },
    soundOf,
  };
}

export const recordWin = (result: Result): Promise<void> => storedNightWork.set(withWin(storedNightWork.value, result));

export const singleJob = hostingIn(storedNightWork.field('single'), recordWin);

export const careerJob = hostingIn(
  {
    get value() {
      return storedNightWork.value.career?.attempt ?? null;
    },
    async set(attempt) {
      const { career } = storedNightWork.value;
      // A won job leaves the career together with its pay, in one write.
      if (career && attempt) await storedNightWork.change({ career: { ...career, attempt } });
    },
  },
  (result, { now }) => storedNightWork.set(afterNight(storedNightWork.value, result, now)),
);
