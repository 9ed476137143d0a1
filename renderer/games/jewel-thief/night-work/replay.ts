import { at } from '../../../core/lists';
import { chartFloors } from '../map/chart';
import type { ChartFloor } from '../map/chart-schema';
import { understand } from '../parser/understand';
import { begin, perform } from '../rules/actions';
import { Situation, type State } from '../rules/state';
import type { World } from '../world/model';
import type { Footprint } from './schema';

/** The states that a route's commands pass through, from the job's first. */
export function statesAlong(world: World, commands: string[]): State[] {
  let now: Situation = begin(world);
  const states = [now.state];
  for (const command of commands) {
    const meaning = understand(now, command);
    for (const action of meaning.type === 'actions' ? meaning.actions : []) now = perform(world, now.state, action);
    states.push(now.state);
  }
  return states;
}

/** The building as it stood at a turn: without what had been taken, and with the doors that had been opened. */
export function floorsAt(world: World, states: State[], trail: Footprint[], turn: number): ChartFloor[] {
  const floorsIn = (state: State): ChartFloor[] => chartFloors(new Situation(world, state));
  const state = states.findLast(({ clock }) => clock <= turn);
  if (state) return floorsIn(state);

  // A job that was resumed lacks its earliest states, so there a room changes as the thief reaches it.
  const reached = new Set(trail.flatMap(({ clock, room }) => (clock <= turn ? room : [])));
  const changed = floorsIn(at(states, 0)).flatMap(({ rooms }) => rooms.filter(({ id }) => reached.has(id)));
  return floorsIn(begin(world).state).map((floor) => ({
    ...floor,
    rooms: floor.rooms.map((room) => changed.find(({ id }) => id === room.id) ?? room),
  }));
}
