import type { Challenge } from '../../world/model';
import { holds } from '../conditions';
import type { Situation } from '../state';
import { ranksOf } from './score';

/** What a won run did and left undone: the reasons to go back. */
export interface Review {
  ranks: string[];
  challenges: (Pick<Challenge, 'name' | 'text'> & { met: boolean })[];
  /** Loot counts as found once it has been held, since some is meant to be traded away. */
  loot: { id: string; name: string; found: boolean }[];
}

export function reviewOf(now: Situation): Review {
  const { world } = now;
  const isKit = (id: string): boolean => world.kit.some(({ item }) => item === id);
  return {
    ranks: ranksOf(world),
    challenges: world.challenges.map(({ name, text, if: condition }) => ({ name, text, met: holds(now, condition) })),
    loot: [...world.items.values()]
      .filter(({ id, loot }) => loot > 0 && !isKit(id))
      .map(({ id, name }) => ({ id, name, found: now.has(`item:${id}`) })),
  };
}
