import { type Action, perform } from '../../rules/actions';
import type { Situation } from '../../rules/state';
import type { Direction } from '../../world/directions';
import { Compass } from './compass';
import { type Plan, stageOf } from './errands';

// Simple ways to play. A job that one of them wins asks for no thought, and is thrown away.

const MOST_MOVES = 120;
const WAIT: Action = { type: 'wait' };
const HIDE: Action = { type: 'hide', index: 0 };

/** As when it is typed, a step away from a guard is a flight. */
function after(now: Situation, action: Action): Situation {
  const isAStep = action.type === 'go' || action.type === 'sneak';
  return perform(
    now.world,
    now.state,
    isAStep && now.foes.length > 0 ? { type: 'flee', direction: action.direction } : action,
  );
}

/** `choose` is given the errand to be done here, or else the steps that lead on. */
function wins(
  start: Situation,
  plan: Plan,
  choose: (now: Situation, errand: Action | null, onward: Direction[]) => Situation | undefined,
): boolean {
  const compass = new Compass(start.world, plan);
  let now: Situation | undefined = start;
  for (let moves = 0; moves < MOST_MOVES && now?.state.outcome === 'playing'; moves++) {
    const here: Situation = now;
    const errand = plan.errands[stageOf(here, plan)];
    const onward = compass
      .exitsFrom(here.room)
      .flatMap(([way, to]) => (compass.turnsLeft(here, to) < compass.turnsLeft(here) ? way : []));
    now = choose(here, errand?.room === here.room.id ? errand.action : null, onward);
  }
  return now?.state.outcome === 'won';
}

/** Walks the shortest way, ignoring guards. Where two ways are as short, it takes the first, and on a second try the last. */
export function winsByWalking(start: Situation, plan: Plan): boolean {
  return [0, -1].some((which) =>
    wins(start, plan, (now, errand, onward) => {
      const direction = onward.at(which);
      const next = after(now, errand ?? (direction ? { type: 'go', direction } : WAIT));
      return next.state === now.state ? after(now, WAIT) : next;
    }),
  );
}

/** Steps towards the prize if that is safe, and otherwise waits or hides: by each gait first, and each way of lying low. */
export function winsByCaution(start: Situation, plan: Plan): boolean {
  const habits: [gaits: ('go' | 'sneak')[], lyingLow: Action[]][] = [
    [
      ['go', 'sneak'],
      [HIDE, WAIT],
    ],
    [
      ['sneak', 'go'],
      [HIDE, WAIT],
    ],
    [['go'], [WAIT, HIDE]],
    [['sneak'], [WAIT, HIDE]],
  ];
  return habits.some(([gaits, lyingLow]) =>
    wins(start, plan, (now, errand, onward) => {
      const steps = gaits.flatMap((type) => onward.map((direction): Action => ({ type, direction })));
      for (const action of [...(errand ? [errand] : steps), ...lyingLow]) {
        if (action === HIDE && now.state.hiding !== null) continue;
        const next = after(now, action);
        if (next.state !== now.state && !next.has('seen:thief')) return next;
      }
      return undefined;
    }),
  );
}

/** Follows a route with its waiting, hiding and throwing left out, and walking for its sneaking. */
export function winsWithoutStealth(start: Situation, route: Action[]): boolean {
  const careless = route.flatMap((action): Action[] => {
    if (action.type === 'wait' || action.type === 'hide' || action.type === 'throw') return [];
    return [action.type === 'sneak' ? { type: 'go', direction: action.direction } : action];
  });
  return careless.reduce(after, start).state.outcome === 'won';
}
