import { at } from '../../../core/lists';
import { type FightMove, moveText } from '../ascent/run';
import type { Clash, Slip } from '../ascent/stored';
import type { TowerBattle } from '../ascent/tower-battle';
import { Tactician } from './tactician';

/** In health. The tactician's estimates are too rough to fault anybody for less. */
const LEAST_SLIP = 3;
const PIP_VARIANCE = 35 / 12;

/** What a move gives away against the tactician's, if that is enough to speak of. */
export function slipIn(battle: TowerBattle, made: FightMove): Slip | null {
  const weighed = new Tactician(battle).weighMoves();
  const best = at(weighed, 0);
  const worth = weighed.find(({ move }) => moveText(move) === moveText(made))?.worth ?? best.worth;
  if (best.worth - worth < LEAST_SLIP) return null;
  const { round, table } = battle.clash;
  return { round, table, made, better: best.move, cost: Math.min(battle.you.health, best.worth - worth) };
}

/** Kind or cruel once the two sides' pips part by more than one standard deviation of so many plain dice. */
export function kindnessOf({ a, b }: Clash['luck']): 'kind' | 'fair' | 'cruel' {
  const lead = (a.sixthsOver - b.sixthsOver) / 6;
  if (lead ** 2 <= (a.dice + b.dice) * PIP_VARIANCE) return 'fair';
  return lead > 0 ? 'kind' : 'cruel';
}
