import { at } from '../../../../../core/lists';
import type { Climber } from '../rules/climber';
import { buildOf, healthOf } from '../rules/climber';
import type { Placing, TowerFight } from '../rules/tower-fight';
import type { FightSnapshot, Foe, Slip } from '../schema';
import { lossesAgainst } from './forecast';
import { Tactician } from './tactician';

/** In health. The tactician's estimates are too rough to fault anybody for less. */
const LEAST_SLIP = 4;
const PIP_VARIANCE = 35 / 12;

/** A fight's costliest placing so far, once this one has been made too. */
export function slipAfter(before: Slip | null, fight: TowerFight, { strike, guard }: Placing): Slip | null {
  const { table, round } = fight.snapshot;
  const made = { strike: at(table.hand, strike).face, guard: at(table.hand, guard).face };
  const tactician = new Tactician(fight);
  const best = tactician.plan();
  const cost = Math.min(fight.you.health, best.worth - tactician.plan(made).worth);
  if (cost < LEAST_SLIP) return before;
  const worst = before && before.cost >= cost ? before : { round, made, better: at(best.pairs, 0), cost };
  return { ...worst, costOfAll: (before?.costOfAll ?? 0) + cost };
}

/** Kind or cruel once the two sides' pips part by more than one standard deviation of so many plain dice. */
export function kindnessOf({ a, b }: FightSnapshot['luck']): 'kind' | 'fair' | 'cruel' {
  const lead = (a.sixthsOver - b.sixthsOver) / 6;
  if (lead ** 2 <= (a.dice + b.dice) * PIP_VARIANCE) return 'fair';
  return lead > 0 ? 'kind' : 'cruel';
}

export interface Cause {
  kind: 'build' | 'health' | 'play' | 'dice';
  /** What this fight usually costs this build, well played. */
  usualLoss: number;
}

/** Why a fight was lost, by playing it again in imagination. The climber is as it came in. */
export function causeOfDefeat(climber: Climber, foe: Foe, slip: Slip | null): Cause {
  const usualLoss = at(
    lossesAgainst(climber, [foe], 21).sort((a, b) => a - b),
    10,
  );
  if (usualLoss >= buildOf(climber).health) return { kind: 'build', usualLoss };
  if (usualLoss >= healthOf(climber)) return { kind: 'health', usualLoss };
  const margin = healthOf(climber) - usualLoss;
  return { kind: 2 * (slip?.costOfAll ?? 0) >= margin ? 'play' : 'dice', usualLoss };
}
