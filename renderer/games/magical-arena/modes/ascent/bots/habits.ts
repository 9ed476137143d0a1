import { at, bestOf } from '../../../../../core/lists';
import type { Random } from '../../../../../core/random';
import type { Build } from '../../../common/rules/player';
import { buildOf, healthOf } from '../rules/climber';
import { fightOf, type Move, movesOf } from '../rules/moves';
import type { TowerFight } from '../rules/tower-fight';
import type { Run } from '../schema';

export type Policy = (run: Run, random: Random) => Move;
type InFight = (fight: TowerFight) => Move;

const facesIn = ({ snapshot }: TowerFight): number[] => snapshot.table.hand.map(({ face }) => face);

const highDieAttacks: InFight = (fight) => {
  const hand = facesIn(fight);
  return bestOf(fight.placings, ({ strike, guard }) => 10 * at(hand, strike) + at(hand, guard));
};

const highDieGuards: InFight = (fight) => {
  const hand = facesIn(fight);
  return bestOf(fight.placings, ({ strike, guard }) => at(hand, strike) + 10 * at(hand, guard));
};

const bestTrade: InFight = (fight) =>
  bestOf(fight.placings, (placing) => {
    const { dealt, taken } = fight.foresee(placing);
    return dealt - taken;
  });

const rerollingLowDice =
  (otherwise: InFight): InFight =>
  (fight) =>
    fight.handlings.find(({ type, die }) => type === 'reroll' && at(facesIn(fight), die) <= 2) ?? otherwise(fight);

/** Between fights a habit takes the first relic, rests when under half health, and otherwise forges its one stat. */
function habit(inFight: InFight, stat: keyof Build = 'attack'): Policy {
  return (run) => {
    const fight = run.stage.kind === 'fight' && fightOf(run);
    if (fight) return inFight(fight);
    const stop = 2 * healthOf(run) < buildOf(run).health ? 'rest' : 'forge';
    const moves = movesOf(run);
    const isWanted = (move: Move): boolean =>
      (move.type === 'go' && move.way.stop === stop) || (move.type === 'forge' && move.stat === stat);
    return moves.find(isWanted) ?? at(moves, 0);
  };
}

export const HABITS = {
  random: (run, random) => random.pick(movesOf(run)),
  first: (run) => at(movesOf(run), 0),
  'high-attacks': habit(highDieAttacks),
  'high-guards': habit(highDieGuards),
  'all-strength': habit(highDieAttacks, 'strength'),
  'all-health': habit(highDieAttacks, 'health'),
  'reroll-low': habit(rerollingLowDice(highDieAttacks)),
  'best-trade': habit(bestTrade),
} satisfies Record<string, Policy>;
