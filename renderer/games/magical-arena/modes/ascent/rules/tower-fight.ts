import { at } from '../../../../../core/lists';
import { type Dice, FACES, type Side } from '../../../common/rules/dice';
import { type Build, LARGEST, Player } from '../../../common/rules/player';
import type { FightSnapshot } from '../schema';
import { Cup } from './cup';
import { type Exchange, exchangeIn } from './exchange';
import { type Handling, handled, handlingsOf, isGamble } from './tools';
import { TOOLS, type Tool, type Trait } from './traits';

/** All that stays the same through a fight. You are side `a`. */
export interface Matchup {
  builds: Record<Side, Build>;
  /** Yours, and the champion's rule. */
  traits: Trait[];
  /** The faces of each of your dice. */
  dice: number[][];
  tools: Record<Tool, number>;
  /** From this round on, the champion gains 1 attack a round. So every fight ends. */
  furyRound: number;
}

/** Dice are named by their place in the hand. */
export interface Placing {
  type: 'place';
  strike: number;
  guard: number;
}

function playerOf({ health, strength, attack }: Build, { wounds, ...gains }: FightSnapshot['sides'][Side]): Player {
  const player = new Player({
    health,
    strength: Math.max(1, Math.min(LARGEST.strength, strength + gains.strength)),
    attack: Math.max(1, Math.min(LARGEST.attack, attack + gains.attack)),
  });
  player.reduceHealth(wounds);
  return player;
}

/** A moment of a battle in which the dice are rolled first and placed afterwards. A move gives the next moment. */
export class TowerFight {
  readonly matchup: Matchup;
  readonly clash: FightSnapshot;
  readonly you: Player;
  readonly foe: Player;

  constructor(matchup: Matchup, clash: FightSnapshot) {
    this.matchup = matchup;
    this.clash = clash;
    this.you = playerOf(matchup.builds.a, clash.sides.a);
    this.foe = playerOf(matchup.builds.b, clash.sides.b);
  }

  static begin(matchup: Matchup, wounds: number, dice: Dice): TowerFight {
    const cup = new Cup(dice, { a: { dice: 0, sixthsOver: 0 }, b: { dice: 0, sixthsOver: 0 } });
    return new TowerFight(matchup, {
      round: 1,
      table: cup.throwRound(matchup.dice, 0),
      luck: cup.luck,
      sides: { a: { wounds, strength: 0, attack: 0 }, b: { wounds: 0, strength: 0, attack: 0 } },
      spent: {},
      isHandled: false,
      lastStrike: 0,
      poison: 0,
    });
  }

  /** Null while it goes on. */
  get winner(): Side | null {
    if (!this.you.isAlive) return 'b';
    return this.foe.isAlive ? null : 'a';
  }

  usesLeft(tool: Tool): number {
    return Math.max(0, this.matchup.tools[tool] - (this.clash.spent[tool] ?? 0));
  }

  get handlings(): Handling[] {
    return TOOLS.flatMap((tool) => (this.usesLeft(tool) > 0 ? handlingsOf(tool, this.clash.table) : []));
  }

  get placings(): Placing[] {
    const places = [...this.clash.table.hand.keys()];
    return places.flatMap((strike) =>
      places.filter((guard) => guard !== strike).map((guard): Placing => ({ type: 'place', strike, guard })),
    );
  }

  /** The faces that a gamble can bring up. A die kept from the last round is a plain one. */
  facesFor({ type, die }: Handling): number[] {
    return (type !== 'jinx' && this.matchup.dice[die]) || FACES;
  }

  /** What a placing leads to, on this round's table or on one that is only imagined. */
  foresee(placing: Omit<Placing, 'type'>, table = this.clash.table, isHandled = this.clash.isHandled): Exchange {
    const { hand, attackDie, defenceDie } = table;
    const { round, lastStrike, poison } = this.clash;
    const [strike, guard] = [at(hand, placing.strike), at(hand, placing.guard)];
    const spare = hand.reduce(
      (best, face, die) => (die === placing.strike || die === placing.guard ? best : Math.max(best, face)),
      0,
    );
    return exchangeIn(
      {
        you: this.you,
        foe: this.foe,
        round,
        strike,
        guard,
        spare,
        attackDie,
        defenceDie,
        lastStrike,
        poison,
        isHandled,
      },
      this.matchup.traits,
    );
  }

  afterHandling(handling: Handling, dice: Dice): TowerFight {
    const { type } = handling;
    const { table, spent, luck } = this.clash;
    const cup = new Cup(dice, luck);
    const thrown = isGamble(type) ? cup.throw(type === 'jinx' ? 'b' : 'a', this.facesFor(handling)) : 0;
    return new TowerFight(this.matchup, {
      ...this.clash,
      table: handled(table, handling, thrown),
      luck: cup.luck,
      spent: { ...spent, [type]: (spent[type] ?? 0) + 1 },
      isHandled: true,
    });
  }

  /** The blows fall, and if both still stand, the next round's dice are thrown. */
  afterPlacing(placing: Placing, dice: Dice): TowerFight {
    const { matchup, clash } = this;
    const { dealt, taken, healed, foeHealed, sequels, kept } = this.foresee(placing);
    const hurt = (
      side: Side,
      lost: number,
      restored: number,
      strength: number,
      attack: number,
    ): FightSnapshot['sides'][Side] => {
      const before = clash.sides[side];
      const player = playerOf(matchup.builds[side], before);
      player.reduceHealth(lost);
      player.restoreHealth(restored);
      const wounds = player.mostHealth - player.health;
      return { wounds, strength: before.strength + strength, attack: before.attack + attack };
    };
    const isOver = taken >= this.you.health || dealt >= this.foe.health;
    const fury = Number(!isOver && clash.round + 1 >= matchup.furyRound);
    const sides = {
      a: hurt('a', taken, healed, sequels.strength, sequels.attack),
      b: hurt('b', dealt, foeHealed, sequels.foeStrength, sequels.foeAttack + fury),
    };
    if (isOver) return new TowerFight(matchup, { ...clash, sides });

    const cup = new Cup(dice, clash.luck);
    return new TowerFight(matchup, {
      round: clash.round + 1,
      table: cup.throwRound(matchup.dice, Math.max(clash.table.kept, kept)),
      luck: cup.luck,
      sides,
      spent: { ...clash.spent, reroll: (clash.spent.reroll ?? 0) - sequels.rerolls },
      isHandled: false,
      lastStrike: at(clash.table.hand, placing.strike),
      poison: clash.poison + sequels.poison,
    });
  }
}
