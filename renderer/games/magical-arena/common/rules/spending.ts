import { range } from '../../../../core/lists';
import { oddsOf } from './odds';
import type { Build } from './player';

/** How many points go on each stat. */
export type Points = Build;

export const BASE: Build = { health: 20, strength: 1, attack: 1 };
export const PER_POINT: Build = { health: 10, strength: 1, attack: 1 };

export interface Challenge {
  build: Build;
  budget: number;
}

export function buildFrom(points: Points): Build {
  const buy = (stat: keyof Build): number => BASE[stat] + PER_POINT[stat] * points[stat];
  return { health: buy('health'), strength: buy('strength'), attack: buy('attack') };
}

export function pointsIn(build: Build): Points {
  const cost = (stat: keyof Build): number => (build[stat] - BASE[stat]) / PER_POINT[stat];
  return { health: cost('health'), strength: cost('strength'), attack: cost('attack') };
}

export function pointsSpent({ health, strength, attack }: Points): number {
  return health + strength + attack;
}

/** Every way to spend a whole budget. A point left over never helps, since more attack never hurts. */
export function affordable(budget: number): Points[] {
  return range(budget + 1).flatMap((health) =>
    range(budget - health + 1).map((strength) => ({ health, strength, attack: budget - health - strength })),
  );
}

export function chanceAgainst(champion: Build, build: Build): number {
  return oddsOf({ a: build, b: champion, attacker: null }).a;
}

export function bestBuild({ build: champion, budget }: Challenge): { build: Build; chance: number } {
  return affordable(budget)
    .map(buildFrom)
    .map((build) => ({ build, chance: chanceAgainst(champion, build) }))
    .reduce((best, each) => (each.chance > best.chance ? each : best));
}
