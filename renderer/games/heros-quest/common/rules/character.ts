import { Gauge, type Level } from './gauge';

/** Anybody who can be hurt, hero or monster. Its state is private, and only its own methods change it. */
export abstract class Character {
  readonly name: string;
  readonly #health: Gauge;

  constructor(name: string, health: Level) {
    this.name = name;
    this.#health = new Gauge(health);
  }

  get health(): number {
    return this.#health.value;
  }

  get maxHealth(): number {
    return this.#health.most;
  }

  get wounds(): number {
    return this.#health.missing;
  }

  get isAlive(): boolean {
    return this.#health.value > 0;
  }

  /** Returns the health that was lost. */
  takeDamage(damage: number): number {
    return this.#health.change(-Math.max(0, damage));
  }

  /** The fallen stay fallen. */
  recover(health: number): number {
    return this.isAlive ? this.#health.change(Math.max(0, health)) : 0;
  }

  /** The one way back for the fallen. */
  revive(health: number): number {
    return this.#health.change(health);
  }
}
