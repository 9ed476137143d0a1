import { range } from '../../../../../core/lists';
import type { Build } from '../../../common/rules/player';
import type { Trait } from '../rules/traits';
import type { Tier } from './champions';

interface Floor extends Build {
  tier: Tier;
  hasPedlar?: true;
}

/** From the lowest: a champion of ordinary shape, and which champions are met there. */
export const FLOORS: Floor[] = [
  { tier: 'gate', health: 160, strength: 2, attack: 5 },
  { tier: 'low', health: 200, strength: 2, attack: 6.5 },
  { tier: 'low', health: 250, strength: 3, attack: 7.5 },
  { tier: 'low', health: 310, strength: 3, attack: 8.5, hasPedlar: true },
  { tier: 'middle', health: 380, strength: 4, attack: 10 },
  { tier: 'middle', health: 450, strength: 4, attack: 11 },
  { tier: 'middle', health: 540, strength: 5, attack: 13, hasPedlar: true },
  { tier: 'high', health: 640, strength: 6, attack: 15 },
  { tier: 'high', health: 740, strength: 6, attack: 17, hasPedlar: true },
  { tier: 'boss', health: 900, strength: 7, attack: 19 },
];

/** The champions of the top floors press harder on a build that they cannot touch, and no harder on one that is struggling. */
export const PRIDE: Trait = {
  name: 'Pride',
  text: 'Block a blow, and the champion gains 1 attack.',
  sequels: [['blocked', 'foeAttack', 1]],
};
export const PROUD_TIERS: Tier[] = ['high', 'boss'];

export const EXCHANGES_IN_A_HAND = 3;
/** Of six exchanges, so many have a twist. */
export const TWISTS_IN_SIX = 5;

/** Felling a champion with no more than `within` to spare heals, so that the hardest blow is not always the best last one. */
export const CLEAN_FINISH = { within: 5, heal: 6 };

/** What wearing the crown multiplies a champion's health by, and the gold that it adds to the purse. */
export const CROWN = { health: 1.4, gold: 10 };
export const PURSE = 12;

/** What one visit to the forge adds to the stat that is chosen. */
export const FORGINGS: Build = { attack: 2, strength: 1, health: 40 };
const PIPS_PER_TEMPER = 2;
/**
 * Health brings temper, so that a climber who can spare the blood has something to buy with it. It pays for one strike
 * only: a gain that lasted would win the tower for anybody who merely stood there.
 */
export const temperTrait = (temper: number): Trait => ({
  name: `Temper ${temper}`,
  text: `After a wound, your next strike counts ${PIPS_PER_TEMPER * temper} more.`,
  sequels: [['wounded', 'edge', PIPS_PER_TEMPER * temper]],
});
/** A recut adds about this many pips to the dice in all, so the choice is of which faces, and not of how much. */
export const PIPS_IN_A_RECUT = 8;

export const PRICES = { common: 25, rare: 45, salve: 12, recut: 15 };
/** The share of full health that a salve restores. */
export const SALVE = 0.3;

export interface Rank {
  name: string;
  /** What it adds to the ranks before it. */
  text: string;
  /** Multiplies every champion's health. */
  foeHealth: number;
  /** Champions have 1 more attack from this floor up, counted from 0. */
  sharpFrom: number;
  /** The share of full health that a rest restores. */
  rest: number;
  /** Uses of the tool that a fighter begins with. */
  toolsLost: number;
  furyRound: number;
}

const FIRST_RANK: Rank = {
  name: 'Page',
  text: 'The tower as it was built.',
  foeHealth: 1,
  sharpFrom: FLOORS.length,
  rest: 0.5,
  toolsLost: 0,
  furyRound: 10,
};

const HARDSHIPS: (Partial<Rank> & Pick<Rank, 'name' | 'text'>)[] = [
  { name: 'Squire', text: 'Champions have a tenth more health.', foeHealth: 1.1 },
  { name: 'Knight', text: 'A rest heals less.', rest: 0.4 },
  { name: 'Captain', text: 'Champions grow furious from their third hand.', furyRound: 7 },
  { name: 'Paladin', text: 'Your knack has 1 reroll or turn fewer.', toolsLost: 1 },
  { name: 'Dragonlord', text: 'From floor 3 up, champions have 1 more attack.', sharpFrom: 2 },
];

export const RANKS: Rank[] = range(HARDSHIPS.length + 1).map((rank) =>
  Object.assign({}, FIRST_RANK, ...HARDSHIPS.slice(0, rank)),
);
