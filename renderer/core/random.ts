import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { at } from './lists';

/** The only source of chance in any game's rules, so that a seed replays exactly. */
export class Random {
  readonly #generator: RandomGenerator;

  private constructor(generator: RandomGenerator) {
    this.#generator = generator;
  }

  static fromSeed(seed: number): Random {
    const generator = xoroshiro128plus(seed);
    // Neighbouring seeds begin with near-identical numbers; a jump sets them apart.
    generator.jump();
    return new Random(generator);
  }

  /** A stream of its own for each step of a game, so that a game is stored as its seed and its moves. */
  static forStep(seed: number, step: number): Random {
    const mixed = Math.imul(seed, 0x9e3779b1) + Math.imul(step + 1, 0x85ebca6b);
    return Random.fromSeed(Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35));
  }

  /** A whole number from `min` to `max`, both included. */
  between(min: number, max: number): number {
    return uniformInt(this.#generator, min, max);
  }

  pick<T>(choices: readonly T[]): T {
    return at(choices, this.between(0, choices.length - 1));
  }

  pickWeighted<T>(choices: readonly T[], weightOf: (choice: T) => number): T {
    const weights = choices.map(weightOf);
    let remaining = (this.between(0, 2 ** 30 - 1) / 2 ** 30) * weights.reduce((sum, weight) => sum + weight, 0);
    for (const [index, weight] of weights.entries()) {
      remaining -= weight;
      if (remaining < 0) return at(choices, index);
    }
    return at(choices, choices.length - 1);
  }

  shuffled<T>(items: readonly T[]): T[] {
    const result = [...items];
    for (let last = result.length - 1; last > 0; last--) {
      const other = this.between(0, last);
      [result[last], result[other]] = [at(result, other), at(result, last)];
    }
    return result;
  }
}
