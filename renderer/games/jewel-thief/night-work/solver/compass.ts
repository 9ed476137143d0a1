import { at, bestOf } from '../../../../core/lists';
import type { Situation } from '../../rules/state';
import type { Direction } from '../../world/directions';
import type { Room, World } from '../../world/model';
import { exitsOf } from '../../world/queries';
import { type Errand, type Plan, stageOf } from './errands';

/** How far a plan has still to go, were there no guards. */
export class Compass {
  readonly plan: Plan;
  readonly #exits: Map<string, [Direction, string][]>;
  readonly #distances = new Map<string, Map<string, number>>();
  /** By stage: the turns that are left once its room has been reached. */
  readonly #after: number[];

  constructor(world: World, plan: Plan) {
    const { shunned } = plan;
    const isShunned = (...ends: string[]): boolean =>
      shunned !== null && ends.includes(shunned.room) && ends.includes(shunned.vault);
    this.plan = plan;
    this.#exits = new Map(
      [...world.rooms.values()].map((room) => [room.id, exitsOf(room).filter(([, to]) => !isShunned(room.id, to))]),
    );
    this.#after = plan.errands.map((_, stage) =>
      this.turnsFor(plan.errands.slice(stage), at(plan.errands, stage).room),
    );
  }

  exitsFrom({ id }: Room): [Direction, string][] {
    return this.#exits.get(id) ?? [];
  }

  /** To do some errands in order, and get out. */
  turnsFor([first, ...rest]: Errand[], from: string): number {
    if (!first) return Math.min(...this.plan.waysOut.map((room) => this.#steps(from, room)));
    return this.#steps(from, first.room) + 1 + this.turnsFor(rest, first.room);
  }

  /** From where the thief stands, or else from `room`. */
  turnsLeft(now: Situation, room = now.state.room, stage = stageOf(now, this.plan)): number {
    const errand = this.plan.errands[stage];
    return errand ? this.#steps(room, errand.room) + at(this.#after, stage) : this.turnsFor([], room);
  }

  #steps(from: string, to: string): number {
    let found = this.#distances.get(from);
    if (!found) {
      found = new Map([[from, 0]]);
      for (const [id, steps] of found)
        for (const [, next] of this.#exits.get(id) ?? []) if (!found.has(next)) found.set(next, steps + 1);
      this.#distances.set(from, found);
    }
    return found.get(to) ?? this.#exits.size;
  }
}

/** The plan with more errands, each put where it costs least. None follows a lever, which starts a clock or puts out the lights. */
export function withErrands(world: World, plan: Plan, more: Errand[]): Plan {
  const compass = new Compass(world, plan);
  const isUrgent = (errand: Errand | undefined): boolean => errand?.action.type === 'antic';
  const errands = more.reduce((soFar, errand) => {
    const lever = soFar.findIndex(isUrgent);
    const orders = [...soFar.keys(), soFar.length]
      .filter((place) => lever === -1 || place <= lever)
      .map((place) => soFar.toSpliced(place, 0, errand));
    return bestOf(orders, (order) => -compass.turnsFor(order, world.start));
  }, plan.errands);
  return { ...plan, errands };
}
