import { at, bestOf } from '../../../core/lists';
import { Random } from '../../../core/random';
import { commandFor, type Move } from '../checker/commands';
import { begin, perform } from '../rules/actions';
import type { Situation } from '../rules/state';
import { codeOf, PRIZES, placeOf, type Recipe, seedFor } from './code';
import type { Barrier } from './content/grades';
import { PLACE_IDS, type PlaceId } from './content/place-ids';
import type { ToolId } from './content/tools';
import { worldOf } from './job-world';
import { type Cast, castOf } from './maker/cast';
import { filesFor } from './maker/files';
import { type Scheme, schemeFor } from './maker/scheme';
import type { Job, Route } from './schema';
import { Compass, withErrands } from './solver/compass';
import { type Errand, type Plan, plansFor } from './solver/errands';
import { winsByCaution, winsByWalking, winsWithoutStealth } from './solver/habits';
import { routeFor } from './solver/route';
import { titleOf } from './text/brief';
import { footprintOf } from './trail';

/** A search gives up after this many positions without progress. What it cannot find soon, few players would. */
const PATIENCE = 350;
/** From this grade on, caution alone must not be enough. */
const NEEDS_PLANNING = 3;

/** A job that has yet to be proved. */
export interface Draft {
  recipe: Recipe;
  scheme: Scheme;
  cast: Cast;
  start: Situation;
  plans: Plan[];
  loot: Errand[];
}

export function draftOf(recipe: Recipe, scheme = schemeFor(recipe)): Draft | null {
  if (!scheme) return null;
  const cast = castOf(scheme, recipe);
  return { recipe, scheme, cast, start: begin(worldOf(filesFor(scheme, cast, []))), ...plansFor(scheme, cast) };
}

function endOf(moves: Move[]): Situation {
  const { before, action } = at(moves, moves.length - 1);
  return perform(before.world, before.state, action);
}

const turnsOf = (moves: Move[]): number => endOf(moves).state.clock;

function written(moves: Move[]): Route {
  const trail = [...moves.map(({ before }) => before), endOf(moves)].map(footprintOf);
  return { turns: turnsOf(moves), commands: moves.map(commandFor), trail };
}

const shortest = (routes: Move[][]): Move[] => bestOf(routes, (moves) => -turnsOf(moves));

/** An unseen win by each way in. Null unless every way has one. */
function routesThrough({ start, plans }: Draft): Move[][] | null {
  const routes: Move[][] = [];
  for (const plan of plans) {
    const route = routeFor(start, plan, PATIENCE);
    if (!route) return null;
    routes.push(route);
  }
  return routes;
}

function routeWithLoot({ start, plans, loot }: Draft): Move[] | null {
  const { world } = start;
  const greedy = plans.map((plan) => withErrands(world, plan, loot));
  const length = (plan: Plan): number => new Compass(world, plan).turnsLeft(start);
  for (const plan of greedy.toSorted((a, b) => length(a) - length(b))) {
    const route = routeFor(start, plan, PATIENCE);
    if (route) return route;
  }
  return null;
}

function finished(draft: Draft, routes: Move[][], tools: ToolId[]): Job | null {
  const { recipe, scheme, cast } = draft;
  const withLoot = routeWithLoot(draft);
  return (
    withLoot && {
      code: codeOf(recipe),
      grade: recipe.grade,
      place: placeOf(recipe),
      title: titleOf(cast),
      house: cast.house,
      story: cast.prize[2],
      barriers: scheme.ways.map(({ barrier }) => barrier),
      files: filesFor(scheme, cast, tools),
      best: written(shortest([...routes, withLoot])),
      bestWithLoot: written(withLoot),
    }
  );
}

/** The job that a code names, with some tools in the thief's pack. Par is set without them. */
export function jobFrom(recipe: Recipe, tools: ToolId[] = []): Job | null {
  const draft = draftOf(recipe);
  const routes = draft && routesThrough(draft);
  return routes && finished(draft, routes, tools);
}

/** The job, if it can be won unseen by every way in and with all its loot, and cannot be won without thought. */
function provedJob(draft: Draft): Job | null {
  const { recipe, start, plans } = draft;
  if (plans.some((plan) => winsByWalking(start, plan))) return null;
  if (recipe.grade >= NEEDS_PLANNING && plans.some((plan) => winsByCaution(start, plan))) return null;
  const routes = routesThrough(draft);
  if (
    !routes ||
    routes.some((route) =>
      winsWithoutStealth(
        start,
        route.map(({ action }) => action),
      ),
    )
  )
    return null;
  return finished(draft, routes, []);
}

export interface Order {
  seed: number;
  grade: number;
  place?: PlaceId;
  /** Its number among the place's prizes. */
  prize?: number;
  /** One of its ways in must be this. */
  barrier?: Barrier;
}

/** Tries drafts of one kind of place until one is proved. */
export function jobFor(order: Order): Job {
  const { seed, grade, barrier } = order;
  const random = Random.forStep(seed, grade);
  const [place, prize] = [order.place ?? random.pick(PLACE_IDS), order.prize ?? random.between(0, PRIZES - 1)];
  for (;;) {
    const recipe = { grade, seed: seedFor(place, prize, random) };
    const scheme = schemeFor(recipe);
    const isWanted = !barrier || scheme?.ways.some((way) => way.barrier === barrier);
    const draft = isWanted ? draftOf(recipe, scheme) : null;
    const job = draft && provedJob(draft);
    if (job) return job;
  }
}

/** A new job, or the one that a code names. */
export type Commission = { order: Order } | { recipe: Recipe; tools: ToolId[] };

export const commissioned = (commission: Commission): Job | null =>
  'order' in commission ? jobFor(commission.order) : jobFrom(commission.recipe, commission.tools);
