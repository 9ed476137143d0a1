import { at } from '../../../../../core/lists';
import { CONDITIONS, type Scene } from './conditions';
import type { Placing, TowerFight } from './tower-fight';
import type { Changes } from './traits';

export type Role = 'strike' | 'guard' | 'attack' | 'defence';

/** How a die's face comes to what it counts for. Each part has the name of the trait that brings it. */
export interface Reckoning {
  face: number;
  /** From earlier exchanges, and from tools. */
  carried: number;
  added: { name: string; pips: number }[];
  doubledBy: string[];
  voidedBy: string | undefined;
}

interface Parts {
  face: number;
  carried: number;
  /** The pips that 1 of each change adds. */
  adds: Partial<Changes>;
  doubles: keyof Changes;
  voids: keyof Changes;
}

function partsOf(scene: Scene, role: Role): Parts {
  const { strike, guard, attackDie, defenceDie, edge, brace, lastStrike, spare } = scene;
  const toStrike = { strikePips: 1, guardToStrike: guard, lastToStrike: lastStrike, spareToStrike: spare };
  const toGuard = { guardPips: 1, spareToGuard: spare };
  const parts: Record<Role, Parts> = {
    strike: { face: strike, carried: edge, adds: toStrike, doubles: 'doubleStrike', voids: 'noStrike' },
    guard: { face: guard, carried: brace, adds: toGuard, doubles: 'doubleGuard', voids: 'noGuard' },
    attack: { face: attackDie, carried: 0, adds: { attackPips: 1 }, doubles: 'doubleAttack', voids: 'noAttack' },
    defence: { face: defenceDie, carried: 0, adds: { defencePips: 1 }, doubles: 'doubleDefence', voids: 'noDefence' },
  };
  return parts[role];
}

/** For one die of a placing. The sums keep no such account, since a search does them by the million. */
export function reckoningOf(fight: TowerFight, placing: Placing, role: Role): Reckoning {
  const scene = fight.sceneOf(placing);
  const { face, carried, adds, doubles, voids } = partsOf(scene, role);
  const inForce = fight
    .traitsIn(at(fight.snapshot.table.exchanges, 0))
    .flatMap(({ name, changes = [] }) =>
      changes
        .filter(([condition]) => CONDITIONS[condition](scene, null))
        .map(([, change, by]) => ({ name, change, by })),
    );
  return {
    face,
    carried,
    added: inForce
      .map(({ name, change, by }) => ({ name, pips: by * (adds[change] ?? 0) }))
      .filter(({ pips }) => pips !== 0),
    doubledBy: inForce.filter(({ change }) => change === doubles).map(({ name }) => name),
    voidedBy: inForce.find(({ change }) => change === voids)?.name,
  };
}
