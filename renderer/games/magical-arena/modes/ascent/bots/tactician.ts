import { at, mean, sum } from '../../../../../core/lists';
import { FACES } from '../../../common/rules/dice';
import { CLEAN_FINISH, EXCHANGES_IN_A_HAND } from '../content/tower';
import { LOOKS_BACK } from '../rules/conditions';
import type { Exchange } from '../rules/exchange';
import { exchangeIn, finishesCleanly } from '../rules/exchange';
import type { FightMove } from '../rules/moves';
import type { Handling } from '../rules/tools';
import { handled, isGamble } from '../rules/tools';
import type { Placing, TowerFight } from '../rules/tower-fight';
import type { Sequels, Trait } from '../rules/traits';
import type { Shown, Table } from '../schema';
/** The faces of a strike and a guard. */
export interface Pair {
  strike: number;
  guard: number;
}

/** Worth is in health: the negative of what the rest of the fight is expected to cost. */
interface Plan {
  worth: number;
  pairs: Pair[];
}

interface Outcome {
  exchange: Exchange;
  /** What its sequels will be worth after this hand. */
  legacy: number;
}

const DEATH = -1000;

/** How a fight is likely to go on, for each exchange. These are rough, but only their ratio matters much. */
function paceOf({ you, foe, matchup, snapshot }: TowerFight): { dealt: number; taken: number } {
  const relics = matchup.traits.length - 2;
  return {
    dealt: Math.max(4, (4.6 + 0.3 * relics) * you.attack - 3.3 * foe.strength + snapshot.poison),
    taken: Math.max(0.3 * foe.attack, 2.7 * foe.attack - 2.4 * you.strength),
  };
}

/** Lays out the rest of a hand in every way that its faces allow, by the fight's own sums. */
export class Tactician {
  readonly #fight: TowerFight;
  /** The health that a point of the champion's will cost. */
  readonly price: number;
  readonly #exchangesLeft: number;
  readonly #looksBack: boolean;
  readonly #traits: Trait[][];
  readonly #outcomes = new Map<number, Outcome>();
  readonly #worths = new Map<number, number>();
  /** How many dice show each face, in the hand that is being laid out. */
  readonly #counts = new Int8Array(FACES.length + 1);
  /** The same as one number, with a digit for each face. */
  #held = 0;
  /** Ways on in which nobody could fall. They are as good wherever both sides have at least as much health. */
  readonly #safeWays = new Map<number, { worth: number; health: number; foeHealth: number }>();
  #falls = 0;
  #exchanges: Shown[];

  constructor(fight: TowerFight) {
    const { dealt, taken } = paceOf(fight);
    this.#fight = fight;
    this.price = taken / dealt;
    this.#exchangesLeft = fight.foe.health / dealt;
    this.#exchanges = fight.snapshot.table.exchanges;
    this.#traits = this.#exchanges.map((shown) => fight.traitsIn(shown));
    this.#looksBack = this.#traits
      .flat()
      .some(({ changes = [], sequels = [] }) =>
        [...changes, ...sequels].some(([condition]) => LOOKS_BACK.includes(condition)),
      );
  }

  /** The best way to spend the hand as it is. */
  plan(): Plan {
    const pairs: Pair[] = [];
    return { worth: this.#search(this.#fight.snapshot.table, pairs), pairs };
  }

  /** The use of a tool that gains most, if any gains more than it would be worth later. */
  handling(): Handling | undefined {
    const fight = this.#fight;
    const { table } = fight.snapshot;
    const asItIs = this.#worthOf(table);
    const handsAfterThis = Math.max(0, this.#exchangesLeft - table.exchanges.length) / EXCHANGES_IN_A_HAND;
    const edge = sum(fight.matchup.traits.map(({ edgePerTool = 0 }) => edgePerTool)) * fight.you.attack * this.price;
    let best: { handling?: Handling; gain: number } = { gain: 0.01 };
    for (const handling of fight.handlings) {
      const { type, die } = handling;
      const throws = isGamble(type) ? fight.facesFor(handling) : [0];
      const worth = mean(throws.map((thrown) => this.#worthOf(handled(table, handling, thrown))));
      const pocketed = type === 'keep' && handsAfterThis > 0 ? this.#worthOfKeeping(at(table.hand, die).face) : 0;
      const later =
        (isGamble(type) ? 0.55 : 0.9) * fight.foe.attack * Math.min(1, handsAfterThis / fight.usesLeft(type));
      const gain = worth + pocketed + (handsAfterThis > 0 ? 0 : edge) - asItIs - later;
      if (gain > best.gain) best = { handling, gain };
    }
    return best.handling;
  }

  #worthOfKeeping(face: number): number {
    return 0.2 * face * this.#fight.foe.attack;
  }

  /** Hands with the same faces are worth the same, and tools lead to the same ones again and again. */
  #worthOf(table: Table): number {
    const key = table.hand.reduce((total, { face }) => total + 13 ** face, at(table.exchanges, 0).attackDie);
    const worth = this.#worths.get(key) ?? this.#search(table);
    this.#worths.set(key, worth);
    return worth;
  }

  #search(table: Table, pairs?: Pair[]): number {
    const { you, foe, snapshot } = this.#fight;
    this.#exchanges = table.exchanges;
    this.#counts.fill(0);
    this.#held = 0;
    for (const { face } of table.hand) this.#count(face, 1);
    return this.#best(0, snapshot.lastStrike, snapshot, you.health, foe.health, pairs);
  }

  #count(face: number, by: number): void {
    this.#counts[face] = (this.#counts[face] ?? 0) + by;
    this.#held += by << (3 * (face - 1));
  }

  /** The worth of the best way on from the nth exchange. `pairs`, if it is given, is filled with that way. */
  #best(nth: number, lastStrike: number, carried: Carried, health: number, foeHealth: number, pairs?: Pair[]): number {
    const counts = this.#counts;
    const key =
      (((this.#held * 2 + nth - 1) * 7 + (this.#looksBack ? lastStrike : 0)) * 32 + carried.edge) * 32 + carried.brace;
    const known = nth > 0 && !pairs && this.#safeWays.get(key);
    if (known && health >= known.health && foeHealth >= known.foeHealth)
      return known.worth - this.price * (foeHealth - known.foeHealth);
    const fallsBefore = this.#falls;
    let best = -Infinity;
    for (let strike = 1; strike <= FACES.length; strike++) {
      if (!counts[strike]) continue;
      this.#count(strike, -1);
      for (let guard = 1; guard <= FACES.length; guard++) {
        if (!counts[guard]) continue;
        this.#count(guard, -1);
        const later: Pair[] | undefined = pairs && [];
        const worth = this.#worthOfPlacing(nth, strike, guard, lastStrike, carried, health, foeHealth, later);
        if (worth > best) {
          best = worth;
          if (later) pairs?.splice(0, Infinity, { strike, guard }, ...later);
        }
        this.#count(guard, 1);
      }
      this.#count(strike, 1);
    }
    if (nth > 0 && this.#falls === fallsBefore) this.#safeWays.set(key, { worth: best, health, foeHealth });
    return best;
  }

  #worthOfPlacing(
    nth: number,
    strike: number,
    guard: number,
    lastStrike: number,
    carried: Carried,
    health: number,
    foeHealth: number,
    later?: Pair[],
  ): number {
    const { exchange, legacy } = this.#outcomeOf(nth, strike, guard, this.#looksBack ? lastStrike : 0, carried);
    const { yours, foeStrikesFirst, dealt, taken, healed, foeHealed, sequels } = exchange;
    if (taken >= health || dealt >= foeHealth) this.#falls++;
    // The sums were done for the champion's health as the hand began, so they may count poison that would not now follow.
    const finish = yours.damage >= foeHealth ? yours.damage : dealt;
    const lastHealing = healed + (finishesCleanly(finish, foeHealth) ? CLEAN_FINISH.heal : 0);
    const wounds = this.#fight.you.mostHealth - health;
    if (!foeStrikesFirst && yours.damage >= foeHealth) return Math.min(lastHealing, wounds);
    if (taken >= health) return DEATH + nth;
    if (dealt >= foeHealth) return Math.min(lastHealing - taken, wounds);
    const foeLeft = foeHealth - dealt + foeHealed;
    const rest =
      nth + 1 < this.#exchanges.length
        ? this.#best(nth + 1, strike, sequels, health - taken + healed, foeLeft, later)
        : // A champion with next to no health must still be met once more.
          -this.price * foeLeft - 0.15 * this.#fight.foe.attack;
    return healed - taken + legacy + rest;
  }

  /** Within a hand, health and stats are taken to stay as they are now, so that each sum need be done only once. */
  #outcomeOf(nth: number, strike: number, guard: number, lastStrike: number, { edge, brace }: Carried): Outcome {
    const { attackDie, defenceDie } = at(this.#exchanges, nth);
    const toCome = this.#exchanges.length - nth - 1;
    // The highest face that is left is the highest digit that is not 0.
    const spare = toCome > 0 ? 0 : Math.ceil((32 - Math.clz32(this.#held)) / 3);
    const key =
      ((((((nth * 7 + strike) * 7 + guard) * 7 + lastStrike) * 7 + spare) * 7 + attackDie) * 128 + edge) * 128 + brace;
    const known = this.#outcomes.get(key);
    if (known) return known;

    const { you, foe, snapshot } = this.#fight;
    const round = snapshot.round + nth;
    const scene = {
      you,
      foe,
      round,
      toCome,
      strike,
      guard,
      attackDie,
      defenceDie,
      spare,
      lastStrike,
      edge,
      brace,
      poison: snapshot.poison,
    };
    const exchange = exchangeIn(scene, at(this.#traits, nth));
    const outcome = { exchange, legacy: this.#legacyOf(exchange.sequels, guard, nth, toCome) };
    this.#outcomes.set(key, outcome);
    return outcome;
  }

  #legacyOf(sequels: Sequels, guard: number, nth: number, toCome: number): number {
    const { you, foe } = this.#fight;
    const left = Math.max(0, this.#exchangesLeft - nth - 1);
    const eachExchange =
      this.price * (sequels.poison + 4.5 * sequels.attack - 3.3 * sequels.foeStrength) +
      1.3 * sequels.strength -
      1.6 * sequels.foeAttack;
    const carriedOver = toCome > 0 ? 0 : this.price * you.attack * sequels.edge + 0.4 * you.strength * sequels.brace;
    const nextHand = carriedOver + 0.4 * foe.attack * sequels.rerolls + sequels.keepGuard * this.#worthOfKeeping(guard);
    return left * eachExchange + Math.min(1, left) * nextHand + 0.3 * sequels.gold;
  }
}

type Carried = Pick<Sequels, 'edge' | 'brace'>;

/** The dice in the hand that show these faces. */
export function placingOf({ snapshot }: TowerFight, pair: Pair): Placing {
  const { hand } = snapshot.table;
  const strike = hand.findIndex(({ face }) => face === pair.strike);
  return { type: 'place', strike, guard: hand.findIndex(({ face }, place) => face === pair.guard && place !== strike) };
}

export function bestMoveIn(fight: TowerFight): FightMove {
  const tactician = new Tactician(fight);
  return tactician.handling() ?? placingOf(fight, at(tactician.plan().pairs, 0));
}
