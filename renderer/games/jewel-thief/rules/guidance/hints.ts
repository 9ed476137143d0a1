import type { Advice, World } from '../../world/model';
import { holds } from '../conditions';
import type { Situation } from '../state';

type Hinted = Pick<Advice, 'id' | 'name' | 'hints'>;

/** What the thief is likeliest to be stuck on: the puzzle that waits here, or else the author's first advice that fits. */
export function stuckOn(now: Situation): Hinted | undefined {
  const fits = (advice: Advice): boolean =>
    (advice.rooms.length === 0 || advice.rooms.includes(now.state.room)) && holds(now, advice.if);
  return now.waitingPuzzle ?? now.world.advice.find(fits);
}

export function hintedAt({ puzzles, advice }: World, id: string): Hinted | undefined {
  return puzzles.get(id) ?? advice.find((each) => each.id === id);
}
