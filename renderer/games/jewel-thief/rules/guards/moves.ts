import type { Direction } from '../../world/directions';
import { exitsOf, get } from '../../world/queries';
import type { Action } from '../actions';
import type { Situation } from '../state';
import { keepsTime } from '../time';
import { pursuers } from './chase';
import type { MOVE_KINDS } from './terms';

/** One of the thief's choices that a plan weighs. */
export interface Move {
  kind: (typeof MOVE_KINDS)[number];
  direction: Direction | null;
  /** What is thrown. */
  item: string | null;
  action: Action;
}

const MOST_MISSILES = 8;

/** What there is to throw, beginning with what would be missed least. Nobody throws the coat off his own back. */
function missilesOf(now: Situation): string[] {
  const { items, goals } = now.world;
  const worthOf = (id: string): number => {
    const { loot, light, wearable, container, maxStack } = get(items, id);
    if (goals.some((goal) => goal.type === 'escape' && goal.item === id)) return 4;
    return loot > 0 ? 3 : light || wearable || container ? 2 : maxStack > 1 ? 0 : 1;
  };
  return now.state.pack
    .map(({ item }) => item)
    .filter((item) => !now.has(`worn:${item}`))
    .sort((a, b) => worthOf(a) - worthOf(b))
    .slice(0, MOST_MISSILES);
}

/** Some of these the rules will refuse, as at a locked door. */
export function movesIn(now: Situation): Move[] {
  const { world, room, state, foes } = now;
  if (state.outcome !== 'playing') return [];
  const isGuarded = world.guards.length > 0;
  const missiles = isGuarded ? missilesOf(now) : [];
  // In a cased world, the plan already shows all that a peek would.
  const stealthy = world.isCased ? (['sneak'] as const) : (['sneak', 'peek'] as const);
  const through = exitsOf(room).flatMap(([direction]): Move[] => [
    { kind: 'go', direction, item: null, action: { type: foes.length > 0 ? 'flee' : 'go', direction } },
    ...(isGuarded ? stealthy : []).map(
      (kind): Move => ({ kind, direction, item: null, action: { type: kind, direction } }),
    ),
    ...missiles.map(
      (item): Move => ({ kind: 'throw', direction, item, action: { type: 'throw', id: item, direction, at: null } }),
    ),
  ]);
  const here = (kind: Move['kind'], action: Action, isPossible: boolean): Move[] =>
    isPossible && foes.length === 0 ? [{ kind, direction: null, item: null, action }] : [];
  return [
    ...through,
    ...here('wait', { type: 'wait' }, keepsTime(world)),
    ...here(
      'hide',
      { type: 'hide', index: 0 },
      keepsTime(world) && room.hidingPlaces.length > 0 && state.hiding === null,
    ),
    ...here('shut-door', { type: 'shut-door' }, pursuers(now).length > 0),
  ];
}
