import { at } from '../../../../core/lists';
import type { Goal, Moment, Room, Thing, World } from '../../world/model';
import { get, waysBack } from '../../world/queries';
import type { Situation } from '../state';
import { possibleMoments, WON } from './prospects';

export interface Shortfall {
  lacks: 'a room to visit' | 'the puzzle' | 'the prize' | 'a way out';
  thing: Thing;
}

/** What puts a goal out of reach, if anything surely does. */
export function shortfallOf(now: Situation, goal: Goal, possible: Set<Moment>): Shortfall | undefined {
  const { world } = now;
  const isCutOff = (id: string): boolean => !possible.has(`room:${id}`);
  if (goal.type === 'explore') {
    const thing = [...world.rooms.values()].find(({ id }) => isCutOff(id) && !now.has(`room:${id}`));
    return thing && { lacks: 'a room to visit', thing };
  }
  if (goal.type === 'puzzle')
    return possible.has(`puzzle:${goal.puzzle}`)
      ? undefined
      : { lacks: 'the puzzle', thing: get(world.puzzles, goal.puzzle) };
  if (!possible.has(`item:${goal.item}`)) return { lacks: 'the prize', thing: get(world.items, goal.item) };
  return goal.rooms.every(isCutOff) ? { lacks: 'a way out', thing: get(world.rooms, at(goal.rooms, 0)) } : undefined;
}

export function isSurelyLost(now: Situation, possible = possibleMoments(now)): boolean {
  return !possible.has(WON) && now.world.goals.every((goal) => shortfallOf(now, goal, possible));
}

/** The items in the pack and in a room, with whatever is inside them. */
function toHand(now: Situation, room: Room): Set<string> {
  const outermost = [...now.state.pack, ...now.itemsIn(room)];
  return new Set([...outermost, ...outermost.flatMap(({ item }) => now.contentsOf(item))].map(({ item }) => item));
}

/** Whether a step may have closed something off for good. It is quick, and spares most turns `isSurelyLost`. */
export function mayBurnBridges(before: Situation, after: Situation): boolean {
  const { world, room } = after;
  if (after.timesCaught > before.timesCaught) return true;
  if (before.state.room !== room.id && !waysBack(world, before.room, room.id).some((way) => after.isOpen(room, way)))
    return true;
  // An item that has been dropped or stowed is not gone.
  const isSame = (store: 'pack' | 'itemsByRoom' | 'contents'): boolean => before.state[store] === after.state[store];
  const isAnyGone = (): boolean => {
    const left = toHand(after, before.room);
    return [...toHand(before, before.room)].some((item) => !left.has(item));
  };
  const isNews = (moment: Moment): boolean => after.has(moment) !== before.has(moment);
  const hasMoved = !(isSame('pack') && isSame('itemsByRoom') && isSame('contents'));
  return (hasMoved && isAnyGone()) || (before.state.marks !== after.state.marks && closersOf(world).some(isNews));
}

const closers = new WeakMap<World, Moment[]>();

/** The moments at which an exit may shut. */
function closersOf(world: World): Moment[] {
  const moments =
    closers.get(world) ??
    [...world.rooms.values()].flatMap(({ seals, locks }) => [
      ...seals.map(({ after }) => after),
      ...Object.values(locks).flatMap(({ keys }) => keys.filter((key) => key.startsWith('flag:'))),
    ]);
  closers.set(world, moments);
  return moments;
}
