import { Random } from '../../../core/random';
import { isSurelyLost } from '../rules/guidance/dead-ends';
import { Interpreter } from '../session/interpreter';
import { savesInMemory } from '../session/save-store';
import type { World } from '../world/model';
import { searchForWin } from './search';
import { wander } from './wander';

/** `lost` is a game that has said so. `stranded` is one that goes on, with no win found from it. */
export type Fate = 'won' | 'lost' | 'winnable' | 'stranded';

/** Follows part of a winning route, plays on at random, and looks for a win from there, which it types to be sure. */
export async function fateOfStretch(world: World, routes: string[][], seed: number): Promise<Fate> {
  const random = Random.fromSeed(seed);
  const interpreter = new Interpreter(world, savesInMemory());
  const route = random.pick(routes);
  for (const command of route.slice(0, random.between(0, route.length - 1))) await interpreter.submit(command);

  const { run } = interpreter;
  run.advanceTo(wander(run.now, random, random.between(20, 150)).state);
  const { outcome } = run.now.state;
  if (outcome !== 'playing') return outcome === 'won' ? 'won' : 'lost';
  if (isSurelyLost(run.now)) return 'lost';
  for (const command of searchForWin(run.now) ?? []) await interpreter.submit(command);
  return run.now.state.outcome === 'won' ? 'winnable' : 'stranded';
}
