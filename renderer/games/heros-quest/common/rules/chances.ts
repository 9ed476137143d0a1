import type { Band, RuleSet } from '../content/rule-sets';
import type { Hero } from './hero';

export interface Chance extends Band {
  from: number;
  /** Of a d20's twenty faces. */
  faces: number;
}

export function chancesOf(bands: Band[], force = 1): Chance[] {
  return bands.map(({ name, upTo, damage, gain }, place) => {
    const from = (bands[place - 1]?.upTo ?? 0) + 1;
    return { name, upTo, damage: damage * force, gain, from, faces: upTo - from + 1 };
  });
}

/** How many of a d20's faces deal at least this much. */
export function facesDealing(rules: RuleSet, { heroClass, force }: Hero, damage: number): number {
  return 20 - (rules[heroClass].attack.findLast((band) => band.damage * force < damage)?.upTo ?? 0);
}
