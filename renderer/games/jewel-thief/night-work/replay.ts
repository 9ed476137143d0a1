import { chartFloors } from '../map/chart';
import type { ChartFloor } from '../map/chart-schema';
import { understand } from '../parser/understand';
import { begin, perform } from '../rules/actions';
import { Situation, type State } from '../rules/state';
import type { World } from '../world/model';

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
export function floorsAt(world: World, states: State[], turn: number): ChartFloor[] {
  const state = states.findLast(({ clock }) => clock <= turn) ?? states[0];
  return state ? chartFloors(new Situation(world, state)) : [];
}
