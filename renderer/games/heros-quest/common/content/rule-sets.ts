/** In turn order. */
export const CLASSES = ['ranger', 'mage', 'barbarian'] as const;
export type HeroClass = (typeof CLASSES)[number];

export const RULE_SET_NAMES = ['balanced', 'classic'] as const;
export type RuleSetName = (typeof RULE_SET_NAMES)[number];

export type Span = readonly [least: number, most: number];

export const D20: Span = [1, 20];

/** One stretch of a d20's faces, and what it does. */
export interface Band {
  name: 'miss' | 'graze' | 'torso' | 'head';
  upTo: number;
  damage: number;
  /** Energy for the Ranger and the Mage; rage for the Barbarian. */
  gain: number;
}

interface ClassRules {
  health: Span;
  energy: Span;
  healthPotions: Span;
  energyPotions: Span;
  /** The quiver's size, or the most rage. */
  special: Span;
  attack: Band[];
}

export interface RuleSet extends Record<HeroClass, ClassRules> {
  rest: { health: Span; energy: Span };
  heal: Span;
  /** From this round the cold takes 1 health as each turn begins, and 1 more with every round after. */
  nightfall: number | null;
}

type Row = [upTo: number, damage: number, gain: number];

function bands(miss: Row, graze: Row, torso: Row, head: Row): Band[] {
  return Object.entries({ miss, graze, torso, head }).map(([name, [upTo, damage, gain]]) => ({
    name: name as Band['name'],
    upTo,
    damage,
    gain,
  }));
}

/** A stored match is replayed from its seed and its moves, so released numbers never change: add a new set instead. */
export const RULE_SETS: Record<RuleSetName, RuleSet> = {
  classic: {
    ranger: {
      health: [10, 14],
      energy: [4, 8],
      healthPotions: [1, 3],
      energyPotions: [1, 3],
      special: [4, 8],
      attack: bands([3, 0, 0], [6, 1, 0], [12, 2, 1], [20, 3, 2]),
    },
    mage: {
      health: [8, 10],
      energy: [6, 12],
      healthPotions: [2, 3],
      energyPotions: [1, 2],
      special: [0, 0],
      attack: bands([2, 0, 0], [6, 1, 0], [16, 2, 1], [20, 3, 0]),
    },
    barbarian: {
      health: [14, 18],
      energy: [8, 12],
      healthPotions: [1, 2],
      energyPotions: [2, 3],
      special: [4, 8],
      attack: bands([3, 0, 4], [8, 2, 3], [16, 3, 2], [20, 4, 1]),
    },
    rest: { health: [3, 6], energy: [3, 6] },
    heal: [3, 6],
    nightfall: null,
  },
  balanced: {
    ranger: {
      health: [19, 23],
      energy: [5, 7],
      healthPotions: [1, 1],
      energyPotions: [1, 2],
      special: [6, 8],
      attack: bands([3, 0, 0], [6, 3, 0], [12, 4, 1], [20, 5, 2]),
    },
    mage: {
      health: [15, 18],
      energy: [6, 8],
      healthPotions: [1, 2],
      energyPotions: [1, 2],
      special: [0, 0],
      attack: bands([2, 0, 0], [6, 2, 0], [16, 4, 1], [20, 6, 0]),
    },
    barbarian: {
      health: [19, 22],
      energy: [5, 7],
      healthPotions: [1, 1],
      energyPotions: [1, 2],
      special: [6, 8],
      attack: bands([4, 0, 4], [9, 2, 3], [16, 3, 2], [20, 4, 1]),
    },
    rest: { health: [1, 2], energy: [3, 5] },
    heal: [2, 4],
    nightfall: 11,
  },
};
