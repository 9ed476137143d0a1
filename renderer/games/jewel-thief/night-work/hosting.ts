import type { Day } from '../../../core/days';
import type { StoredDays } from '../../../platform/days';
import type { Hosting } from '../../../platform/host';
import type { Slot } from '../../../platform/stored';
import { storedNightWork } from '../documents';
import { soundOf } from '../sounds';
import { afterNight, withWin } from './career';
import type { Attempt, DailyResult, Result } from './schema';
import { JobSession, type JobState } from './session';
import { countOf } from './stars';

function hostingIn(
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

const recordWin = (result: Result): Promise<void> => storedNightWork.set(withWin(storedNightWork.value, result));

export const singleJob = hostingIn(storedNightWork.field('single'), recordWin);

export type JobDays = StoredDays<Attempt, DailyResult>;

export const jobOn = (days: JobDays, day: Day): Hosting<JobSession> =>
  hostingIn(days.attemptOn(day), (result) =>
    Promise.all([days.record(day, { stars: countOf(result.stars), turns: result.turns }), recordWin(result)]),
  );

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
