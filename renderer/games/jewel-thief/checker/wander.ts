import type { Random } from '../../../core/random';
import { type Action, perform } from '../rules/actions';
import { wayToRun } from '../rules/actions/moving';
import { hunters } from '../rules/guards/chase';
import type { Situation } from '../rules/state';
import { exitsOf } from '../world/queries';
import { optionsIn } from './options';

/** What no sensible thief would do, and so what the search never tries. */
function follies({ state, room }: Situation, random: Random): Action[] {
  if (state.pack.length === 0) return [];
  const { item: id } = random.pick(state.pack);
  const [direction = null] = random.shuffled(exitsOf(room))[0] ?? [];
  return [
    { type: 'drop', id },
    { type: 'use', id },
    { type: 'throw', id, direction, at: null },
  ];
}

/** Where some moves at random lead, unless the game ends first. */
export function wander(start: Situation, random: Random, moves: number): Situation {
  let now = start;
  for (let left = moves; left > 0 && now.state.outcome === 'playing'; left--) {
    const all = [...optionsIn(now, now.world.items), ...follies(now, random)];
    // One who ignores a foe is soon dead, which shows nothing.
    const isRetreating = now.foes.length > 0 && wayToRun(now) && random.between(0, 4) > 0;
    const options: Action[] = isRetreating ? [{ type: 'flee', direction: null }] : all;
    const next = options.length > 0 ? perform(now.world, now.state, random.pick(options)) : now;
    // So is one who blunders into every guard. Most such moves are thought better of.
    const isABlunder = hunters(next).length > hunters(now).length || next.timesCaught > now.timesCaught;
    if (!isABlunder || random.between(0, 9) === 0) now = next;
  }
  return now;
}
