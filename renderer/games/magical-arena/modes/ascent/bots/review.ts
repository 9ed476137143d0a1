import { at, mean } from '../../../../../core/lists';
import { FACES, scriptedDice } from '../../../common/rules/dice';
import { type FightMove, moveText } from '../rules/run';
import type { Handling } from '../rules/tools';
import type { TowerFight } from '../rules/tower-fight';
import type { FightSnapshot, Slip } from '../schema';
import { Tactician, type Weighed } from './tactician';

/** In health. The tactician's estimates are too rough to fault anybody for less. */
const LEAST_SLIP = 4;
const PIP_VARIANCE = 35 / 12;

const bestOn = (fight: TowerFight): Weighed => at(new Tactician(fight).weighMoves(), 0);

/** The tactician looks one tool ahead, and a player may have had two in mind. So this looks further, at half the price. */
function benefitOfTheDoubt(fight: TowerFight, made: Handling): number {
  const sequels = FACES.map((roll) => bestOn(fight.afterHandling(made, scriptedDice([roll]))).worth);
  return mean(sequels) - new Tactician(fight).priceOf(made.type) / 2;
}

/** What a move gives away against the tactician's, if that is enough to speak of. */
export function slipIn(fight: TowerFight, made: FightMove): Slip | null {
  const weighed = new Tactician(fight).weighMoves();
  const best = at(weighed, 0);
  const plainWorth = weighed.find(({ move }) => moveText(move) === moveText(made))?.worth ?? best.worth;
  const cost = best.worth - Math.max(plainWorth, made.type === 'place' ? plainWorth : benefitOfTheDoubt(fight, made));
  if (cost < LEAST_SLIP) return null;

  const withSums = (move: FightMove): Slip['made'] => {
    if (move.type !== 'place') return move;
    const { dealt, taken } = fight.foresee(move);
    return { ...move, dealt, taken };
  };
  const { round, table } = fight.clash;
  return { round, table, made: withSums(made), better: withSums(best.move), cost: Math.min(fight.you.health, cost) };
}

/** Kind or cruel once the two sides' pips part by more than one standard deviation of so many plain dice. */
export function kindnessOf({ a, b }: FightSnapshot['luck']): 'kind' | 'fair' | 'cruel' {
  const lead = (a.sixthsOver - b.sixthsOver) / 6;
  if (lead ** 2 <= (a.dice + b.dice) * PIP_VARIANCE) return 'fair';
  return lead > 0 ? 'kind' : 'cruel';
}
