import { at, bestOf, mean, range } from '../../../../../core/lists';
import { Random } from '../../../../../core/random';
import { FACES } from '../../../common/rules/dice';
import type { Exchange } from '../rules/exchange';
import type { FightMove } from '../rules/run';
import { type Handling, handled, isGamble } from '../rules/tools';
import { type Placing, TowerFight } from '../rules/tower-fight';
import type { Tool } from '../rules/traits';
import type { Table } from '../schema';

/** What an ordinary round of a fight deals and costs, when it is placed well. */
export interface Pace {
  dealt: number;
  cost: number;
}

export interface Weighed {
  move: FightMove;
  /** The health that is expected to be left when the fight is over. */
  worth: number;
}

const DEATH = -100;
/** So that a tool that gains nothing is left alone. */
const FIDDLING = 0.05;
/** Even a round without a wound brings the champion's fury nearer. */
const LEAST_COST = 2;
/** The pips that a point of attack or strength is multiplied by in an ordinary round, where it counts at all. */
const PIPS = { attack: 3.5, strength: 2.5 };
/** In pips: a use of a tool, when there is one for each round to come. */
const TOOL_PRICE: Record<Tool, number> = {
  reroll: 0.9,
  keep: 1.3,
  jinx: 1,
  raise: 0.7,
  flip: 1.7,
  copy: 1.7,
  swap: 2.5,
};

/** Eighteen rounds' dice, in which each die shows every face equally often. They owe nothing to any run's seed. */
const IMAGINED = range(8).map((die) => Random.fromSeed(die).shuffled([0, 1, 2].flatMap(() => [...FACES.keys()])));

export function paceOf({ matchup, clash }: TowerFight): Pace {
  // Far from either side's end, so that no blow is cut short.
  const { a, b } = matchup.builds;
  const builds = { a: { ...a, health: a.health + 1000 }, b: { ...b, health: b.health + 1000 } };
  const fight = new TowerFight(
    { ...matchup, builds },
    { ...clash, round: 2, lastStrike: 3, poison: Math.min(1, clash.poison) },
  );
  const placings = fight.placings.filter(({ strike, guard }) => Math.max(strike, guard) < matchup.dice.length);
  const rounds = range(at(IMAGINED, 0).length).map((round) => {
    const [attackDie = 1, defenceDie = 1, ...hand] = [FACES, FACES, ...matchup.dice].map((faces, die) =>
      at(faces, at(at(IMAGINED, die), round)),
    );
    return placings.map((placing) => fight.foresee(placing, { hand, attackDie, defenceDie, kept: 0 }, false));
  });
  const paceAt = ({ dealt, cost }: Pace): Pace => {
    const gain = (exchange: Exchange): number => exchange.dealt * cost - exchange.taken * dealt;
    const best = rounds.map((choices) => bestOf(choices, gain));
    return {
      dealt: Math.max(1, mean(best.map((each) => each.dealt))),
      cost: LEAST_COST + 0.7 * mean(best.map((each) => each.taken)),
    };
  };
  return paceAt(paceAt({ dealt: 2, cost: 1 }));
}

/** Weighs a round's moves: exactly for this round, and at the fight's pace for the rest. It sees no seed. */
export class Tactician {
  readonly #fight: TowerFight;
  readonly #pace: Pace;
  readonly #placings: Placing[];
  /** A pip on either die, in health. */
  readonly #pip: number;

  constructor(fight: TowerFight, pace = paceOf(fight)) {
    this.#fight = fight;
    this.#pace = pace;
    this.#placings = fight.placings;
    this.#pip = 0.35 * fight.you.strength + (0.5 * fight.you.attack * pace.cost) / pace.dealt;
  }

  /** The best first. */
  weighMoves(): Weighed[] {
    const fight = this.#fight;
    const { table } = fight.clash;
    return [
      ...this.#placings.map((move) => ({ move, worth: this.#worthOf(fight.foresee(move), table, 0) })),
      ...fight.handlings.map((move) => ({ move, worth: this.#worthOfHandling(move) })),
    ].sort((a, b) => b.worth - a.worth);
  }

  /** What a use of a tool would have been worth in a later round. */
  priceOf(tool: Tool): number {
    const fight = this.#fight;
    const roundsToCome = Math.max(0, fight.foe.health / (this.#pace.dealt + fight.clash.poison) - 0.7);
    return this.#pip * TOOL_PRICE[tool] * Math.min(2, Math.sqrt(roundsToCome / fight.usesLeft(tool)));
  }

  #worthOfHandling(handling: Handling): number {
    const fight = this.#fight;
    const faces = isGamble(handling.type) ? fight.facesFor(handling) : [0];
    const price = this.priceOf(handling.type);
    const total = faces.reduce(
      (sum, face) => sum + this.#worthOfBest(handled(fight.clash.table, handling, face), price),
      0,
    );
    return total / faces.length - FIDDLING;
  }

  #worthOfBest(table: Table, price: number): number {
    let best = -Infinity;
    for (const placing of this.#placings)
      best = Math.max(best, this.#worthOf(this.#fight.foresee(placing, table, true), table, price));
    return best;
  }

  /** Tools come back with each fight, so the `price` of those used is paid only if this one goes on. */
  #worthOf({ dealt, taken, healed, foeHealed, sequels, kept }: Exchange, table: Table, price: number): number {
    const { you, foe, clash } = this.#fight;
    if (taken >= you.health) return DEATH;
    const health = you.health - taken + healed;
    if (dealt >= foe.health) return health;

    const lasting = PIPS.attack * sequels.attack - (foe.strength > 1 ? PIPS.attack * sequels.foeStrength : 0);
    const rounds = (foe.health - dealt + foeHealed) / (this.#pace.dealt + clash.poison + sequels.poison + lasting);
    const cost = Math.max(1, this.#pace.cost + PIPS.strength * (sequels.foeAttack - 0.7 * sequels.strength));
    const keptPips = Math.max(kept, table.kept) ** 2 / 14;
    const laterHelp = Math.min(1, rounds) * this.#pip * (keptPips + 0.8 * sequels.rerolls);
    return health - price - Math.max(1, cost * (rounds + 0.2) - laterHelp);
  }
}
