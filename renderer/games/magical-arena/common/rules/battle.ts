import { type Dice, rivalOf, type Side } from './dice';
import { type Build, canHurt, damageOf, type Player } from './player';

export interface Turn {
  attacker: Side;
  attackRoll: number;
  defenceRoll: number;
  damage: number;
  /** After the blow. */
  health: Record<Side, number>;
}

/** The lower health strikes first. Null when a coin must decide. */
export function opener(a: Build, b: Build): Side | null {
  if (a.health === b.health) return null;
  return a.health < b.health ? 'a' : 'b';
}

export function isStalemate(a: Build, b: Build): boolean {
  return !canHurt(a, b) && !canHurt(b, a);
}

export class Battle {
  readonly #players: Record<Side, Player>;
  readonly #dice: Dice;
  #attacker: Side;

  constructor(a: Player, b: Player, dice: Dice) {
    this.#players = { a, b };
    this.#dice = dice;
    this.#attacker = opener(a, b) ?? dice.tossCoin();
  }

  get attacker(): Side {
    return this.#attacker;
  }

  /** Null while it goes on. */
  get result(): Side | 'draw' | null {
    const { a, b } = this.#players;
    if (!a.isAlive || !b.isAlive) return a.isAlive ? 'a' : 'b';
    return isStalemate(a, b) ? 'draw' : null;
  }

  playTurn(): Turn {
    if (this.result) throw new Error('The battle is over');
    const attacker = this.#attacker;
    const defender = this.#players[rivalOf(attacker)];
    const [attackRoll, defenceRoll] = [this.#dice.rollDie(), this.#dice.rollDie()];
    const damage = damageOf(this.#players[attacker], attackRoll, defender, defenceRoll);
    defender.reduceHealth(damage);
    this.switchRoles();
    return {
      attacker,
      attackRoll,
      defenceRoll,
      damage,
      health: { a: this.#players.a.health, b: this.#players.b.health },
    };
  }

  private switchRoles(): void {
    this.#attacker = rivalOf(this.#attacker);
  }
}
