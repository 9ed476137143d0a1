import { range } from '../../../../../core/lists';
import type { Build } from '../../../common/rules/player';

/** A champion of ordinary shape, on each floor from the lowest. */
export const FLOORS: Build[] = [
  { health: 65, strength: 2, attack: 5 },
  { health: 85, strength: 2, attack: 6 },
  { health: 105, strength: 3, attack: 8 },
  { health: 130, strength: 3, attack: 8 },
  { health: 165, strength: 4, attack: 9 },
  { health: 200, strength: 4, attack: 10 },
  { health: 240, strength: 5, attack: 11 },
  { health: 280, strength: 5, attack: 12 },
  { health: 320, strength: 6, attack: 14 },
  { health: 355, strength: 6, attack: 14 },
];

/** What wearing the crown multiplies a champion's health by, and adds to its attack. */
export const CROWN = { health: 1.2, attack: 1 };

/** What one visit to the forge adds to the stat that is chosen. */
export const FORGINGS: Build = { attack: 1, strength: 1, health: 20 };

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
  rerollsLost: number;
  furyRound: number;
}

const FIRST_RANK: Rank = {
  name: 'Page',
  text: 'The tower as it was built.',
  foeHealth: 1,
  sharpFrom: FLOORS.length,
  rest: 0.5,
  rerollsLost: 0,
  furyRound: 10,
};

const HARDSHIPS: (Partial<Rank> & Pick<Rank, 'name' | 'text'>)[] = [
  { name: 'Squire', text: 'Champions have a tenth more health.', foeHealth: 1.1 },
  { name: 'Knight', text: 'A rest heals less.', rest: 0.4 },
  { name: 'Captain', text: 'Champions grow furious from round 7.', furyRound: 7 },
  { name: 'Paladin', text: 'You have 1 reroll fewer.', rerollsLost: 1 },
  { name: 'Dragonlord', text: 'From floor 3 up, champions have 1 more attack.', sharpFrom: 2 },
];

export const RANKS: Rank[] = range(HARDSHIPS.length + 1).map((rank) =>
  Object.assign({}, FIRST_RANK, ...HARDSHIPS.slice(0, rank)),
);
