import { at, sum } from '../../../../../core/lists';
import type { Climber } from '../rules/climber';
import { buildOf, healthOf } from '../rules/climber';
import type { Placing, TowerFight } from '../rules/tower-fight';
import type { FightSnapshot, Foe, Line, Slip } from '../schema';
import { lossesAgainst } from './forecast';
import { placingOf, Tactician } from './tactician';

/** In health. Less is not worth a player's attention. */
const LEAST_SLIP = 4;
const PIP_VARIANCE = 35 / 12;

interface Played {
  line: Line;
  after: TowerFight;
}

/** The rest of a hand, by the fight's own rules. */
function playedBy(from: TowerFight, choose: (fight: TowerFight, nth: number) => Placing): Played {
  const steps: Line['steps'] = [];
  let fight = from;
  while (!fight.winner && fight.snapshot.table.exchanges.length > 0) {
    const placing = choose(fight, steps.length);
    const [{ strike, guard }, { dealt, taken }] = [fight.sceneOf(placing), fight.foresee(placing)];
    steps.push({ strike, guard, dealt: Math.min(dealt, fight.foe.health), taken: Math.min(taken, fight.you.health) });
    fight = fight.afterPlacing(placing);
  }
  return { line: { steps, winner: fight.winner }, after: fight };
}

export const totalOf = ({ steps }: Line, wounds: 'dealt' | 'taken'): number => sum(steps.map((step) => step[wounds]));

/** Only what needs no judgement: it escapes a fall, or deals more or takes less and gives nothing up for that. */
function isPlainlyBetter(better: Played, made: Played): boolean {
  if (better.line.winner === 'b' || made.line.winner === 'b') return better.line.winner !== 'b';
  const spared = totalOf(made.line, 'taken') - totalOf(better.line, 'taken');
  const dealtMore = totalOf(better.line, 'dealt') - totalOf(made.line, 'dealt');
  const standsAsWell =
    better.after.you.health >= made.after.you.health && better.after.foe.health <= made.after.foe.health;
  if (made.line.winner) return standsAsWell && spared > 0;
  return standsAsWell && spared >= 0 && dealtMore >= 0 && spared + dealtMore > 0;
}

/** A fight's review once one more hand has been spent, or cut short by a fall. */
export function slipAfter(before: Slip | null, from: TowerFight, placings: Placing[]): Slip | null {
  const made = playedBy(from, (_, nth) => at(placings, nth));
  const better = playedBy(from, (fight) => placingOf(fight, at(new Tactician(fight).plan().pairs, 0)));
  const cost =
    better.after.you.health -
    made.after.you.health +
    new Tactician(from).price * (made.after.foe.health - better.after.foe.health);
  const isNeedlessFall = made.line.winner === 'b' && better.line.winner !== 'b';
  if (cost < LEAST_SLIP && !isNeedlessFall) return before;
  const { round, table } = from.snapshot;
  const worst = before?.worst ?? null;
  const isWorst = isPlainlyBetter(better, made) && (isNeedlessFall || cost > (worst?.cost ?? 0));
  return {
    worst: isWorst ? { round, exchanges: table.exchanges, made: made.line, better: better.line, cost } : worst,
    costOfAll: (before?.costOfAll ?? 0) + Math.max(0, cost),
  };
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
