import { at, bestOf } from '../../../core/lists';
import type { Random } from '../../../core/random';
import { buildOf, healthOf } from '../ascent/matchup';
import { battleOf, type Move, movesOf } from '../ascent/run';
import type { Run } from '../ascent/stored';
import type { TowerBattle } from '../ascent/tower-battle';
import type { Build } from '../rules/player';

export type Policy = (run: Run, random: Random) => Move;
type InFight = (battle: TowerBattle) => Move;

const highDieAttacks: InFight = (battle) => {
  const { hand } = battle.clash.table;
  return bestOf(battle.placings, ({ strike, guard }) => 10 * at(hand, strike) + at(hand, guard));
};

const highDieGuards: InFight = (battle) => {
  const { hand } = battle.clash.table;
  return bestOf(battle.placings, ({ strike, guard }) => at(hand, strike) + 10 * at(hand, guard));
};

const bestTrade: InFight = (battle) =>
  bestOf(battle.placings, (placing) => {
    const { dealt, taken } = battle.foresee(placing);
    return dealt - taken;
  });

const rerollingLowDice =
  (otherwise: InFight): InFight =>
  (battle) =>
    battle.handlings.find(({ type, die }) => type === 'reroll' && at(battle.clash.table.hand, die) <= 2) ??
    otherwise(battle);

/** Between fights a habit takes the first relic, rests when under half health, and otherwise forges its one stat. */
function habit(inFight: InFight, stat: keyof Build = 'attack'): Policy {
  return (run) => {
    const battle = run.stage.kind === 'fight' && battleOf(run);
    if (battle) return inFight(battle);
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
