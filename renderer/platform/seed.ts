import { LARGEST_SEED, wholeNumberIn } from '../core/entry';
import { at } from '../core/lists';

/** Where chance enters the app. Six digits are easy to read out and type again. */
export function freshSeed(): number {
  return 100_000 + (at(crypto.getRandomValues(new Uint32Array(1)), 0) % 900_000);
}

export function typedOrFreshSeed(text: string): number {
  return wholeNumberIn(text, 0, LARGEST_SEED) ?? freshSeed();
}
