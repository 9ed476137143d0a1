import { type Trophy, trophyTable } from '../../../../core/trophies';
import type { NightWork } from '../schema';
import { TOP_GRADE } from './grades';

// biome-ignore format: a table.
export const JOB_TROPHIES = trophyTable({
  'skeleton-key': ['Skeleton key', 'A clean job', 'Earn all three stars on one job of Night Work.'],
  blueprint: ['Rolled blueprint', 'The plan came together', `Earn all three stars on a job of grade ${TOP_GRADE}.`],
  emerald: ['The last emerald', 'Retired to the country', 'Bring off the great job that ends a career in Night Work.'],
});

export function jobTrophiesIn({ wins, pastCareers }: NightWork): Trophy[] {
  const perfect = Object.entries(wins).flatMap(([grade, counts]) => (counts.perfect > 0 ? Number(grade) : []));
  return JOB_TROPHIES.where({
    'skeleton-key': perfect.length > 0,
    blueprint: perfect.some((grade) => grade >= TOP_GRADE),
    emerald: pastCareers.length > 0,
  });
}
