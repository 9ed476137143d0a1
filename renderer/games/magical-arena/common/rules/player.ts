import { FACES } from './dice';

export interface Build {
  health: number;
  strength: number;
  attack: number;
}

export interface Vitals extends Build {
  mostHealth: number;
}

export const STATS = ['health', 'strength', 'attack'] as const;
export const LARGEST: Build = { health: 9999, strength: 999, attack: 999 };

export function damageOf(attacker: Build, attackRoll: number, defender: Build, defenceRoll: number): number {
  return Math.max(0, attackRoll * attacker.attack - defenceRoll * defender.strength);
}

export function canHurt(attacker: Build, defender: Build): boolean {
  return damageOf(attacker, FACES.length, defender, 1) > 0;
}

/** "50/5/10". */

export class Player implements Vitals {
  readonly strength: number;
  readonly attack: number;
  readonly mostHealth: number;
  #health: number;

  constructor(build: Build) {
    const wrong = STATS.find(
      (stat) => !Number.isInteger(build[stat]) || build[stat] < 1 || build[stat] > LARGEST[stat],
    );
    if (wrong) throw new RangeError(`A player’s ${wrong} cannot be ${build[wrong]}`);
    this.#health = build.health;
    this.mostHealth = build.health;
    this.strength = build.strength;
    this.attack = build.attack;
  }

  get health(): number {
    return this.#health;
  }

  get isAlive(): boolean {
    return this.#health > 0;
  }

  reduceHealth(damage: number): void {
    this.#health = Math.max(0, this.#health - Math.max(0, damage));
  }

  restoreHealth(amount: number): void {
    if (this.isAlive) this.#health = Math.min(this.mostHealth, this.#health + amount);
  }
}
