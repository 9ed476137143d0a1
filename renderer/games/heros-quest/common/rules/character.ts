import { Gauge, type Level } from './gauge';

/** Anybody who can be hurt, hero or monster. Its state is private, and only its own methods change it. */
export abstract class Character {
  readonly name: string;
  readonly #health: Gauge;
  #block = 0;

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

  /** Damage that is soaked up before health is lost. Only a journey gives any. */
  get block(): number {
    return this.#block;
  }

  gainBlock(block: number): void {
    this.#block += block;
  }

  dropBlock(): void {
    this.#block = 0;
  }

  /** Returns the health that was lost. */
  takeDamage(damage: number): number {
    const soaked = Math.min(this.#block, Math.max(0, damage));
    this.#block -= soaked;
    return this.#health.change(-Math.max(0, damage - soaked));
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
