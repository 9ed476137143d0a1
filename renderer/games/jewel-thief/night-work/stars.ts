import { sum } from '../../../core/lists';
import type { Situation } from '../rules/state';
import { get } from '../world/queries';
import { IDS } from './maker/ids';
import type { Attempt, Job, Result, Route, Stars } from './schema';

/** What the fence takes off for a thief whose face is known, and adds for quick work. */
const RATES = { seen: 0.5, underPar: 1.25 };

export const countOf = (stars: Stars): number => Object.values(stars).filter(Boolean).length;

export const lootIn = ({ world }: Situation): string[] =>
  [...world.items.values()].flatMap(({ id, loot }) => (loot > 0 && id !== IDS.prize ? id : []));

const hasAllTheLoot = (now: Situation): boolean => lootIn(now).every((item) => now.held(item) > 0);

/** A thief who brings out everything is judged against a route that does too. */
export const parFor = (job: Job, now: Situation): Route => (hasAllTheLoot(now) ? job.bestWithLoot : job.best);

type Standing = Pick<Attempt, 'job' | 'conduct' | 'hadAHint'>;

/** The stars that getting out now would earn. */
function starsFor({ job, conduct, hadAHint }: Standing, now: Situation): Stars {
  return {
    unseen: !conduct.wasSeen,
    loot: hasAllTheLoot(now),
    par: !hadAHint && conduct.turns <= parFor(job, now).turns,
  };
}

export function resultOf(standing: Standing, now: Situation): Result {
  const { code, grade, place, title } = standing.job;
  const stars = starsFor(standing, now);
  const worth = sum(now.carried.map(({ item, count }) => get(now.world.items, item).loot * count));
  const takings = Math.round(worth * (stars.unseen ? 1 : RATES.seen) * (stars.par ? RATES.underPar : 1));
  return { code, grade, place, title, stars, turns: standing.conduct.turns, takings };
}
