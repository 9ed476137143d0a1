import type { HeroClass } from '../../../common/content/rule-sets';

/** What a hero's move costs and does. In the last fight the foes are the rivals, and a hero's only friend is themself. */
export interface Technique {
  /** `anybody` is a friend, standing or fallen. */
  at: 'foe' | 'foes' | 'friend' | 'friends' | 'anybody' | 'self';
  energy: number;
  /** Arrows or rage. */
  special: number;
  /** Health, though never the last. */
  blood: number;

  /** How many times the weapon is rolled at each foe, and what is added to a hit. */
  rolls: number;
  bonus: number;
  /** Dealt with no roll. */
  damage: number;
  pierces: boolean;
  /** More glory, if it fells. */
  flourish: number;
  /** It heals the most wounded friend by what it deals. */
  siphons: boolean;

  /** These are laid on a foe, unless every roll missed. */
  bleeding: number;
  mark: number;
  opening: number;
  weakens: number;
  stops: boolean;

  heals: number;
  block: number;
  /** The blows aimed at its targets come to the mover, and so does its block. */
  draws: boolean;
  /** The blows aimed at the mover go to the healthiest friend. */
  shoves: boolean;
  rage: number;
}

// biome-ignore format: a table.
const NOTHING: Technique = {
  at: 'self', energy: 1, special: 0, blood: 0,
  rolls: 0, bonus: 0, damage: 0, pierces: false, flourish: 0, siphons: false,
  bleeding: 0, mark: 0, opening: 0, weakens: 0, stops: false,
  heals: 0, block: 0, draws: false, shoves: false, rage: 0,
};

export const technique = (fields: Partial<Technique>): Technique => ({ ...NOTHING, ...fields });

/** A move that is aimed at nobody in particular is weakened by half as much. */
export const weakeningOf = (weakens: number, isAimed: boolean): number => (isAimed ? weakens : Math.floor(weakens / 2));

/** What stopping a rival's move comes to: each of its hits deals this much less. */
export const RIVAL_STOPPED = 4;

interface Named {
  name: string;
  use: Technique;
}

// biome-ignore format: a table.
export const GUARDS: Record<HeroClass, Named> = {
  ranger: { name: 'Cover', use: technique({ at: 'foe', special: 1, weakens: 5 }) },
  mage: { name: 'Ward', use: technique({ at: 'friend', block: 6 }) },
  barbarian: { name: 'Stand guard', use: technique({ at: 'friend', draws: true, block: 4, rage: 2 }) },
};

// biome-ignore format: a table.
export const SET_UPS: Record<HeroClass, Named> = {
  ranger: { name: 'Flush out', use: technique({ at: 'foe', opening: 6 }) },
  mage: { name: 'Dazzle', use: technique({ at: 'foe', opening: 6 }) },
  barbarian: { name: 'Trip', use: technique({ at: 'foe', opening: 6, rage: 2 }) },
};
