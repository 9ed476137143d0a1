import { continuing, type Entrance, type Entrances, entrancesTo } from '../../core/entrances';
import { isolated } from '../../core/words';
import { isAHeist } from './content/heists';
import { NIGHTS_IN_A_CAREER } from './night-work/content/grades';
import type { Career, NightWork } from './night-work/schema';
import type { WorldEntry } from './requests';
import { whereaboutsText } from './rules/progress/progress';
import type { ThiefProgress } from './schema';

const WORLD = 'world/';

export const worldBehind = (entrance: string): string | undefined =>
  entrance.startsWith(WORLD) ? entrance.slice(WORLD.length) : undefined;

function entranceToCareer({ attempt, results }: Career): Entrance | null {
  if (attempt) return continuing('career', attempt.job.title);
  const isUnderWay = results.length < NIGHTS_IN_A_CAREER;
  return isUnderWay ? continuing('den', `night ${results.length + 1} of ${NIGHTS_IN_A_CAREER}`) : null;
}

export function entrancesOf({ leftOff }: ThiefProgress, { career, single }: NightWork): Entrances {
  return entrancesTo(
    [
      leftOff && { id: WORLD + leftOff.world, text: whereaboutsText(leftOff) },
      career && entranceToCareer(career),
      single && continuing('single', single.job.title),
    ],
    'A new break-in every night',
  );
}

/** Each heist is named. Any number of other worlds share one way in, to the shelf. */
export function entrancesToWorlds(worlds: Pick<WorldEntry, 'id' | 'name'>[]): Entrance[] {
  const others = worlds.filter(({ id }) => !isAHeist(id));
  const named = worlds.filter((world) => others.length === 1 || !others.includes(world));
  return [
    ...named.map(({ id, name }) => continuing(WORLD + id, isolated(name))),
    ...(others.length > 1 ? [continuing('worlds', `${others.length} other worlds`)] : []),
  ];
}
