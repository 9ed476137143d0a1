import { at, range, sum } from '../../../../../core/lists';
import type { Random } from '../../../../../core/random';
import type { Side } from '../../../common/rules/dice';
import { FACES } from '../../../common/rules/dice';
import type { Build } from '../../../common/rules/player';
import { LARGEST, Player } from '../../../common/rules/player';
import type { TwistId } from '../content/twists';
import { TWISTS } from '../content/twists';
import type { FightSnapshot, Shown } from '../schema';
import type { Scene } from './conditions';
import { Cup } from './cup';
import type { Exchange } from './exchange';
import { exchangeIn, withItsFinish } from './exchange';
import type { Handling } from './tools';
import { handled, handlingsOf, isGamble } from './tools';
import type { Tool, Trait } from './traits';
import { TOOLS } from './traits';
/** All that stays the same through a fight. You are side `a`. */
export interface Matchup {
  builds: Record<Side, Build>;
  /** Yours, and the champion's rule. */
  traits: Trait[];
  twists: TwistId[];
  /** The faces of each of your dice. */
  dice: number[][];
  tools: Record<Tool, number>;
  /** From this exchange on, the champion gains 1 attack with each. So every fight ends. */
  furyRound: number;
}

/** Dice are named by their place in the hand. */
export interface Placing {
  type: 'place';
  strike: number;
  guard: number;
}

type Harm = FightSnapshot['sides'][Side];

function playerOf({ health, strength, attack }: Build, harm: Harm): Player {
  const player = new Player({
    health,
    strength: Math.max(1, Math.min(LARGEST.strength, strength + harm.strength)),
    attack: Math.max(1, Math.min(LARGEST.attack, attack + harm.attack)),
  });
  player.reduceHealth(harm.wounds);
  return player;
}

const UNHARMED: Harm = { wounds: 0, strength: 0, attack: 0 };
const NO_LUCK = { dice: 0, sixthsOver: 0 };

/** A moment of a fight in which a hand is rolled once, and spent over three exchanges. A move gives the next moment. */
export class TowerFight {
  readonly matchup: Matchup;
  readonly snapshot: FightSnapshot;
  readonly you: Player;
  readonly foe: Player;

  constructor(matchup: Matchup, snapshot: FightSnapshot) {
    this.matchup = matchup;
    this.snapshot = snapshot;
    this.you = playerOf(matchup.builds.a, snapshot.sides.a);
    this.foe = playerOf(matchup.builds.b, snapshot.sides.b);
  }

  static begin(matchup: Matchup, wounds: number, random: Random): TowerFight {
    return new TowerFight(matchup, {
      round: 1,
      table: { hand: [], exchanges: [], kept: [] },
      luck: { a: NO_LUCK, b: NO_LUCK },
      sides: { a: { ...UNHARMED, wounds }, b: UNHARMED },
      spent: {},
      lastStrike: 0,
      edge: 0,
      brace: 0,
      poison: 0,
    }).withAHand(random);
  }

  /** Null while it goes on. */
  get winner(): Side | null {
    if (!this.you.isAlive) return 'b';
    return this.foe.isAlive ? null : 'a';
  }

  /** The first exchange of the hand after this one. It stays the same through a hand. */
  get nextHandsRound(): number {
    return this.snapshot.round + this.snapshot.table.exchanges.length;
  }

  usesLeft(tool: Tool): number {
    return Math.max(0, this.matchup.tools[tool] - (this.snapshot.spent[tool] ?? 0));
  }

  get handlings(): Handling[] {
    return TOOLS.flatMap((tool) => (this.usesLeft(tool) > 0 ? handlingsOf(tool, this.snapshot.table) : []));
  }

  get placings(): Placing[] {
    const places = [...this.snapshot.table.hand.keys()];
    return places.flatMap((strike) =>
      places.filter((guard) => guard !== strike).map((guard): Placing => ({ type: 'place', strike, guard })),
    );
  }

  /** The faces that a gamble can bring up. */
  facesFor({ type, die }: Handling): number[] {
    return (type !== 'jinx' && this.matchup.dice[at(this.snapshot.table.hand, die).die]) || FACES;
  }

  /** Those in force in an exchange. */
  traitsIn({ twist }: Shown): Trait[] {
    return twist ? [...this.matchup.traits, TWISTS[twist]] : this.matchup.traits;
  }

  /** All that a trait may ask about a placing in the next exchange. */
  sceneOf({ strike, guard }: Placing): Scene {
    const { table, round, lastStrike, edge, brace, poison } = this.snapshot;
    const [{ attackDie, defenceDie }, toCome] = [at(table.exchanges, 0), table.exchanges.length - 1];
    const faces = table.hand.map(({ face }) => face);
    const spare = toCome > 0 ? 0 : Math.max(0, ...faces.filter((_, place) => place !== strike && place !== guard));
    const { you, foe } = this;
    return {
      you,
      foe,
      round,
      toCome,
      strike: at(faces, strike),
      guard: at(faces, guard),
      attackDie,
      defenceDie,
      spare,
      lastStrike,
      edge,
      brace,
      poison,
    };
  }

  /** What a placing in the next exchange leads to. */
  foresee(placing: Placing): Exchange {
    const traits = this.traitsIn(at(this.snapshot.table.exchanges, 0));
    return withItsFinish(exchangeIn(this.sceneOf(placing), traits), this);
  }

  afterHandling(handling: Handling, random: Random): TowerFight {
    const { type } = handling;
    const { table, spent, luck, edge } = this.snapshot;
    const cup = new Cup(random, luck);
    const thrown = isGamble(type) ? cup.throw(type === 'jinx' ? 'b' : 'a', this.facesFor(handling)) : 0;
    return new TowerFight(this.matchup, {
      ...this.snapshot,
      table: handled(table, handling, thrown),
      luck: cup.luck,
      spent: { ...spent, [type]: (spent[type] ?? 0) + 1 },
      edge: edge + sum(this.matchup.traits.map(({ edgePerTool = 0 }) => edgePerTool)),
    });
  }

  /** The blows fall. It rolls nothing, so a whole hand can be foreseen by it. */
  afterPlacing(placing: Placing): TowerFight {
    const { matchup, snapshot, you, foe } = this;
    const { table, sides, round, spent } = snapshot;
    const { dealt, taken, healed, foeHealed, sequels } = this.foresee(placing);
    const isOver = taken >= you.health || dealt >= foe.health;
    const fury = Number(!isOver && round + 1 >= matchup.furyRound);
    const harmed = (before: Harm, lost: number, strength: number, attack: number): Harm => ({
      wounds: before.wounds + lost,
      strength: before.strength + strength,
      attack: before.attack + attack,
    });
    return new TowerFight(matchup, {
      round: round + Number(!isOver),
      table: {
        hand: table.hand.filter((_, place) => place !== placing.strike && place !== placing.guard),
        exchanges: table.exchanges.slice(1),
        kept: [...table.kept, ...range(sequels.keepGuard).map(() => at(table.hand, placing.guard).face)],
      },
      luck: snapshot.luck,
      sides: {
        a: harmed(sides.a, Math.min(taken, you.health) - healed, sequels.strength, sequels.attack),
        b: harmed(sides.b, Math.min(dealt, foe.health) - foeHealed, sequels.foeStrength, sequels.foeAttack + fury),
      },
      spent: sequels.rerolls ? { ...spent, reroll: (spent.reroll ?? 0) - sequels.rerolls } : spent,
      lastStrike: at(table.hand, placing.strike).face,
      edge: sequels.edge,
      brace: sequels.brace,
      poison: snapshot.poison + sequels.poison,
    });
  }

  /** Rolls the next hand, if this one is spent and both still stand. */
  withAHand(random: Random): TowerFight {
    const { matchup, snapshot } = this;
    if (this.winner || snapshot.table.exchanges.length > 0) return this;
    const cup = new Cup(random, snapshot.luck);
    const table = cup.throwHand(matchup.dice, matchup.twists, snapshot.table.kept);
    return new TowerFight(matchup, { ...snapshot, table, luck: cup.luck });
  }
}
