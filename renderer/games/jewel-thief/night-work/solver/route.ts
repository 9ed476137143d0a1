import type { Move } from '../../checker/commands';
import { movesTo, type Place } from '../../checker/survey';
import { type Action, perform } from '../../rules/actions';
import { EARSHOT, patrolOf, roomsAround } from '../../rules/guards/patrols';
import type { Situation } from '../../rules/state';
import type { Guard } from '../../world/model';
import { get } from '../../world/queries';
import { IDS } from '../maker/ids';
import { Compass } from './compass';
import { type Plan, stageOf } from './errands';

/** What is still to go counts for this much more than what has been spent. Above 1, a route comes sooner and may be longer. */
const HASTE = 2;
/** How many ways the guards may stand, in which one room is tried at one stage. */
const MOST_VISITS = 12;

/** The turns that drawing a sentry off is likely to take. */
const DRAWING_OFF = 2;

const sentryOf = ({ world }: Situation): Guard | undefined => world.guards.find(({ route }) => route.length === 1);

/** Without this, a search takes the first step of a lure for a wasted one, and never tries the second. */
function sentryInTheWay(now: Situation, compass: Compass, stage: number): { cost: number; doing: string } {
  const sentry = sentryOf(now);
  if (!sentry) return { cost: 0, doing: '' };
  const [post = ''] = sentry.route;
  const { room, heading, pause } = patrolOf(now, sentry);
  const isAhead =
    post !== compass.plan.shunned?.room &&
    compass.turnsLeft(now, post, stage) < compass.turnsLeft(now, now.state.room, stage);
  return { cost: isAhead && room === post && heading === null ? DRAWING_OFF : 0, doing: `${room}:${heading}:${pause}` };
}

function optionsFor(now: Situation, compass: Compass, stage: number): Action[] {
  const { world, room, state } = now;
  const exits = compass.exitsFrom(room).filter(([direction]) => now.isOpen(room, direction));
  if (now.foes.length > 0) return exits.map(([direction]) => ({ type: 'flee', direction }));

  const errand = compass.plan.errands[stage];
  const options: Action[] = errand?.room === room.id ? [errand.action] : [];
  for (const [direction] of exits) options.push({ type: 'go', direction }, { type: 'sneak', direction });
  options.push({ type: 'wait' });
  if (room.hidingPlaces.length > 0 && state.hiding === null) options.push({ type: 'hide', index: 0 });
  // A guard who walks can be waited for, so a penny is kept for one who stands.
  const sentry = now.held(IDS.penny) > 0 && sentryOf(now);
  for (const [direction, to] of sentry ? exits : [])
    if (sentry && roomsAround(now, get(world.rooms, to), EARSHOT).has(patrolOf(now, sentry).room))
      options.push({ type: 'throw', id: IDS.penny, direction, at: null });
  return options;
}

/** All that tells two visits to one room apart. */
function timingOf(now: Situation): string {
  let timing = '';
  for (const guard of now.world.guards) {
    const { room, step, heading, pause } = patrolOf(now, guard);
    timing += `${room}:${step}:${heading}:${pause}|`;
  }
  return timing + now.state.timers.map(({ key, turnsLeft }) => key + turnsLeft).join();
}

/**
 * Moves that carry out a plan through the real rules, with no guard seeing the thief again. Null once `patience` positions
 * in a row have come no nearer. The search is not complete, so the route is a good one and need not be the best.
 */
export function routeFor(start: Situation, plan: Plan, patience: number): Move[] | null {
  const compass = new Compass(start.world, plan);
  const visits = new Map<string, Set<string>>();
  const byCost: Place[][] = [[{ now: start, cameBy: null }]];

  let nearest = Infinity;
  for (let left = patience; left > 0; left--) {
    const from = byCost.find((places) => places?.length > 0)?.pop();
    if (!from) return null;
    for (const action of optionsFor(from.now, compass, stageOf(from.now, plan))) {
      const now = perform(start.world, from.now.state, action);
      const { state } = now;
      if (state === from.now.state || state.outcome === 'dead' || now.events.some(({ type }) => type === 'spotted'))
        continue;
      const stage = stageOf(now, plan);
      const place = { now, cameBy: { from, move: { before: from.now, action } } };
      if (state.outcome === 'won' && stage === plan.errands.length) return movesTo(place);

      const sentry = sentryInTheWay(now, compass, stage);
      const spot = `${stage}:${state.room}:${state.hiding}:${sentry.doing}`;
      const [timings, timing] = [visits.get(spot) ?? new Set<string>(), timingOf(now)];
      if (state.outcome === 'won' || timings.size >= MOST_VISITS || timings.has(timing)) continue;
      visits.set(spot, timings.add(timing));
      const turnsLeft = compass.turnsLeft(now, state.room, stage);
      if (turnsLeft < nearest) [nearest, left] = [turnsLeft, patience];
      const cost = state.clock - start.state.clock + HASTE * (turnsLeft + sentry.cost);
      byCost[cost] ??= [];
      byCost[cost].push(place);
    }
  }
  return null;
}
