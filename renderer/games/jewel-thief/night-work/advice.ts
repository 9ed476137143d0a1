import { commandFor } from '../checker/commands';
import { restored } from '../rules/saves/snapshots';
import { Situation } from '../rules/state';
import type { Snapshot } from '../schema';
import { recipeIn } from './code';
import { draftOf } from './job';
import { worldOf } from './job-world';
import type { Job } from './schema';
import { routeFor } from './solver/route';

const MOVES_SHOWN = 4;
/** A player may be in a worse corner than a fresh job ever is, and will wait a moment. */
const PATIENCE = 1000;

/** The next few moves of a way from here to the end on which no guard sees the thief again. Empty if none was found. */
export function adviceFor({ job, state }: { job: Job; state: Snapshot }): string[] {
  const recipe = recipeIn(job.code);
  const world = worldOf(job.files);
  const now = new Situation(world, restored(world, state));
  const plans = (recipe && draftOf(recipe)?.plans) ?? [];
  const routes = plans.flatMap((plan) => {
    const route = routeFor(now, plan, PATIENCE);
    return route ? [route] : [];
  });
  const [best = []] = routes.toSorted((a, b) => a.length - b.length);
  return best.slice(0, MOVES_SHOWN).map(commandFor);
}
