import { at, sum, wrapped } from '../../../core/lists';
import { Random } from '../../../core/random';
import type { Situation } from '../rules/state';
import { countOf as countIn } from '../world/stock';
import { PRIZES } from './code';
import { type Barrier, GREAT_JOB } from './content/grades';
import { PLACE_IDS, type PlaceId } from './content/place-ids';
import { TOOLS, type ToolId } from './content/tools';
import type { Order } from './job';
import { itemIdOf } from './maker/ids';
import type { Career, NightWork, Result } from './schema';
import { countOf } from './stars';

/** Each night's grade, and the barrier that it teaches. */
export const NIGHTS: [grade: number, teaches?: Barrier][] = [
  [1, 'key'],
  [2, 'sentry'],
  [2],
  [3, 'darkness'],
  [3],
  [3],
  [4, 'disguise'],
  [4],
  [5, 'timed'],
  [5],
  [GREAT_JOB],
];
const RECENT_KEPT = 30;
const PLACES_AVOIDED = 3;

export const newCareer = (seed: number): Career => ({
  seed,
  purse: 0,
  tools: [],
  results: [],
  attempt: null,
  hinted: [],
});
export const isOver = ({ results }: Career): boolean => results.length >= NIGHTS.length;
export const starsIn = ({ results }: Career): number => sum(results.map(({ stars }) => countOf(stars)));

/** Three kinds of place, none of them last night's, and no prize that has been offered before. From grade 3, a night with nothing to teach has one job of the grade below. */
export function ordersFor({ seed, results }: Pick<Career, 'seed' | 'results'>): (Order & { place: PlaceId })[] {
  const [grade, barrier] = at(NIGHTS, results.length);
  const random = Random.forStep(seed, results.length);
  const places = random.shuffled(PLACE_IDS.filter((place) => place !== results.at(-1)?.place)).slice(0, 3);
  const hasAnEasyOne = !barrier && grade > 2 && grade < GREAT_JOB;
  return places.map((place, number) => ({
    seed: random.between(0, 2 ** 30),
    grade: hasAnEasyOne && number === 2 ? grade - 1 : grade,
    place,
    prize: wrapped(seed + results.length, PRIZES),
    ...(barrier && { barrier }),
  }));
}

/** A job outside the career, in a kind of place that the last few were not. */
export function singleOrder({ single, recent }: NightWork, seed: number, grade: number): Order {
  const lately = [single?.job.place, ...recent.slice(0, PLACES_AVOIDED).map(({ place }) => place)];
  return { seed, grade, place: Random.forStep(seed, 0).pick(PLACE_IDS.filter((place) => !lately.includes(place))) };
}

export const isOnSale = ({ results }: Career, tool: ToolId): boolean =>
  TOOLS[tool].grade <= (NIGHTS[results.length]?.[0] ?? 0);

/** Buys a tool, or sells it back for the same. Nothing changes during a job, or if it cannot be afforded. */
export function traded(career: Career, tool: ToolId): Career {
  const { purse, tools, attempt } = career;
  const { price } = TOOLS[tool];
  if (attempt) return career;
  if (tools.includes(tool)) return { ...career, purse: purse + price, tools: tools.filter((each) => each !== tool) };
  return isOnSale(career, tool) && price <= purse
    ? { ...career, purse: purse - price, tools: [...tools, tool] }
    : career;
}

/** A hint stays taken, should the thief come back to the same job. */
export function withoutItsJob({ attempt, hinted, ...career }: Career): Career {
  return { ...career, attempt: null, hinted: attempt?.hadAHint ? [...hinted, attempt.job.code] : hinted };
}

const isPerfect = (result?: Result): boolean => result !== undefined && countOf(result.stars) === 3;

/** Enters any win in the records. A job that was won lately counts once, with its better result. */
export function withWin(work: NightWork, result: Result): NightWork {
  const { jobs = 0, perfect = 0 } = work.wins[result.grade] ?? {};
  const earlier = work.recent.find(({ code }) => code === result.code);
  const best = earlier && countOf(earlier.stars) > countOf(result.stars) ? earlier : result;
  const wins = { jobs: jobs + Number(!earlier), perfect: perfect + Number(isPerfect(result) && !isPerfect(earlier)) };
  return {
    ...work,
    recent: [best, ...work.recent.filter((each) => each !== earlier)].slice(0, RECENT_KEPT),
    wins: { ...work.wins, [result.grade]: wins },
  };
}

/** Pays for a night's work. A tool comes home if it is still in the pack, whole. */
export function afterNight(work: NightWork, result: Result, now: Situation): NightWork {
  if (!work.career) return work;
  const { purse, tools, results } = work.career;
  const isKept = (tool: ToolId): boolean => now.held(itemIdOf(tool)) >= countIn(now.world.kit, itemIdOf(tool));
  const career = {
    ...work.career,
    purse: purse + result.takings,
    tools: tools.filter(isKept),
    results: [...results, result],
    attempt: null,
    hinted: [],
  };
  const retired = isOver(career) ? [{ stars: starsIn(career), fortune: career.purse }] : [];
  return { ...withWin(work, result), career, pastCareers: [...work.pastCareers, ...retired] };
}
