import { at, bestOf, sum } from '../../../../../core/lists';
import { STATS } from '../../../common/rules/player';
import type { RelicId } from '../content/relics';
import { FORGINGS } from '../content/tower';
import { afterTerms } from '../rules/bargains';
import { buildOf, healthOf } from '../rules/climber';
import type { FightMove, Move } from '../rules/moves';
import { fightOf, movesOf } from '../rules/moves';
import { isTopFloor } from '../rules/run';
import type { Handling } from '../rules/tools';
import type { Placing, TowerFight } from '../rules/tower-fight';
import type { Run } from '../schema';
import type { Policy } from './habits';
/** The numbers of a way to play without planning. A search tunes them, so that the Ascent is measured against the best. */
export const PLAIN_WEIGHTS = {
  // Placing, by one exchange's preview. A point dealt counts 1.
  taken: 3,
  /** What spending a pip costs, for each exchange that the hand has left to pay for. */
  strikePip: 0.4,
  guardPip: 0.4,
  /** The same for the square of a face, since a 6 may be worth more than two 3s. */
  square: 0,
  felling: 20,
  edge: 0.6,
  brace: 0.6,
  lasting: 3,
  // Tools are used on dice up to this face.
  toolUpTo: 2,
  // Between fights: rest below this share of health, and otherwise go where the highest of these is.
  restBelow: 0.55,
  forge: 1,
  crown: 0.8,
  crownFromHealth: 0.7,
  event: 0.5,
  shopPerCoin: 0.02,
  // The forge aims at stats in these proportions.
  attack: 1,
  strength: 1,
  health: 0.3,
  /** What a bargain's wound, and its coin, are worth against a relic's 30. */
  wound: 1,
  coin: 0.5,
};

export type Weights = typeof PLAIN_WEIGHTS;

export interface Recipe {
  weights: Weights;
  /** The best first. */
  relics: RelicId[];
}

/** The best placing by a fixed formula over the next exchange alone. */
export function placingBy(weights: Weights, fight: TowerFight): Placing {
  const { you, foe, snapshot } = fight;
  const toCome = snapshot.table.exchanges.length - 1;
  const pip = you.attack + weights.taken * you.strength;
  return bestOf(fight.placings, (placing) => {
    const { dealt, taken, healed, foeHealed, sequels } = fight.foresee(placing);
    if (taken >= you.health) return -Infinity;
    const [strike, guard] = [at(snapshot.table.hand, placing.strike).face, at(snapshot.table.hand, placing.guard).face];
    const spent =
      weights.strikePip * strike + weights.guardPip * guard + (weights.square * (strike ** 2 + guard ** 2)) / 6;
    const carried =
      weights.edge * you.attack * sequels.edge + weights.brace * weights.taken * you.strength * sequels.brace;
    const lasting =
      sequels.poison +
      4 * (sequels.attack - sequels.foeStrength) +
      1.5 * weights.taken * (sequels.strength - sequels.foeAttack);
    const now = Math.min(dealt, foe.health) - foeHealed + weights.taken * (healed - taken);
    if (dealt >= foe.health) return now + weights.felling * foe.attack;
    return now + carried + weights.lasting * lasting - (toCome > 0 ? (pip * spent) / 2 : 0);
  });
}

export function fightMoveBy(weights: Weights, fight: TowerFight): FightMove {
  const { hand, exchanges } = fight.snapshot.table;
  const isWanted = ({ type, die }: Handling): boolean =>
    type === 'jinx'
      ? at(exchanges, 0).attackDie >= 5
      : at(hand, die).face <= weights.toolUpTo && (type !== 'swap' || at(exchanges, 0).attackDie >= 5);
  const wanted = fight.handlings.filter(isWanted);
  return wanted.length > 0 ? bestOf(wanted, ({ die }) => -at(hand, die).face) : placingBy(weights, fight);
}

function appealOf({ weights, relics }: Recipe, run: Run, move: Move): number {
  const share = healthOf(run) / buildOf(run).health;
  const liking = (relic: RelicId): number => 1 - relics.indexOf(relic) / relics.length;
  switch (move.type) {
    case 'go':
      return {
        rest: share < weights.restBelow + (isTopFloor(run) ? 0.2 : 0) ? Infinity : -Infinity,
        forge: weights.forge,
        crown: share >= weights.crownFromHealth ? weights.crown : -1,
        event: weights.event,
        shop: weights.shopPerCoin * run.gold,
      }[move.way.stop];
    case 'take':
      return liking(move.relic);
    case 'forge':
      return weights[move.stat] / (1 + Math.max(0, run.gains[move.stat]) / FORGINGS[move.stat]);
    case 'recut':
      return move.cut.faces * (move.cut.to - move.cut.from);
    case 'buy':
      return move.ware.kind === 'relic'
        ? liking(move.ware.relic) - 0.4
        : move.ware.kind === 'salve'
          ? 0.75 - share
          : 0.1;
    case 'choose': {
      if (run.stage.kind !== 'event') return 0;
      const after = afterTerms(run, run.stage, move.choice);
      const forged = sum(
        STATS.map((stat) => (25 * weights[stat] * (after.gains[stat] - run.gains[stat])) / FORGINGS[stat]),
      );
      const taken = 60 * (sum(after.relics.map(liking)) - sum(run.relics.map(liking)));
      return (
        forged + taken + (weights.wound * (run.wounds - after.wounds)) / share + weights.coin * (after.gold - run.gold)
      );
    }
    default:
      return 0;
  }
}

/** A whole climb by rule of thumb. */
export function following(recipe: Recipe): Policy {
  return (run) => {
    const fight = run.stage.kind === 'fight' && fightOf(run);
    return fight ? fightMoveBy(recipe.weights, fight) : bestOf(movesOf(run), (move) => appealOf(recipe, run, move));
  };
}
