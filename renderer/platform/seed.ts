import { LARGEST_SEED, wholeNumberIn } from '../core/entry';

/** Where chance enters the app. Six digits are easy to read out and type again. */
export function freshSeed(): number {
  return 100_000 + Math.floor(Math.random() * 900_000);
}

export function typedOrFreshSeed(text: string): number {
  return wholeNumberIn(text, 0, LARGEST_SEED) ?? freshSeed();
}
