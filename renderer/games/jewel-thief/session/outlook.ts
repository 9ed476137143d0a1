import { isSurelyLost, mayBurnBridges } from '../rules/guidance/dead-ends';
import { Situation, type State } from '../rules/state';
import type { World } from '../world/model';

export type Prospect = 'hopeful' | 'just lost' | 'lost';

/** Watches a run for the step that loses it. To be sure costs a pass over the whole world, so most steps are spared one. */
export class Outlook {
  readonly #world: World;
  readonly #opening: State;
  #latest: { state: State; isLost: boolean } | null = null;
  /** A world that never could be won is its author's concern, and is played as if nothing were amiss. */
  #wasAlwaysLost: boolean | null = null;

  constructor(world: World, opening: State) {
    this.#world = world;
    this.#opening = opening;
  }

  after(before: State, state: State): Prospect {
    const known = this.#latest?.state === before ? this.#latest : null;
    const isLost = known?.isLost || (!this.#wasAlwaysLost && this.#loses(known && before, state));
    this.#latest = { state, isLost };
    if (!isLost || state.outcome !== 'playing') return 'hopeful';
    return known?.isLost ? 'lost' : 'just lost';
  }

  /** `hopeful` is the state before, where that is known not to be lost. */
  #loses(hopeful: State | null, state: State): boolean {
    const now = new Situation(this.#world, state);
    if (hopeful && !mayBurnBridges(new Situation(this.#world, hopeful), now)) return false;
    if (!isSurelyLost(now)) return false;
    this.#wasAlwaysLost ??= isSurelyLost(new Situation(this.#world, this.#opening));
    return !this.#wasAlwaysLost;
  }
}
