import type { Fortune } from './tales';

export const GLORY = {
  /** For saving a friend from blows that would fell them; once for each friend in a fight. */
  rescue: 2,
  fall: -2,
  brokenBoast: -1,
  /** In the last fight, this much of a lead over the least glorious hero is worth 1 health, and 1 damage on every hit. */
  perHealth: 2,
  perDamage: 10,
  /** A greater lead adds nothing, so glory alone cannot outweigh two enemies. */
  mostLead: 30,
};

/** How a deed in a fight moves a friend's trust in whoever did it. Those that raise it count once in a fight. */
export const TRUST = {
  rescue: 2,
  /** A guard or a healing that spares them at least `LEAST_HELP`. */
  help: 1,
  /** A set-up that they finish with a felling blow. */
  gift: 1,
  /** Felling a monster to which they had the claim. */
  theft: -2,
  /** Not saving them from a fall, when your guard could have. */
  neglect: -2,
  /** Passing them a blow that was meant for you. */
  shove: -1,
  /** In the last fight, hitting one who was busy with the third. */
  ambush: -3,
};
export const LEAST_HELP = 3;
export const MOST_TRUST = 8;
/** This much trust is a debt, and as much below none is a grudge. */
export const TRUST_STEP = 4;
/** What each adds to a hit in the last fight. */
export const SPITE = { debt: -1, grudge: 2 };
/** The hero who has harmed a monster most has the claim to it, once the harm is this share of its health. */
export const CLAIM_SHARE = 0.25;

/** For whoever leads the party down a perilous way. */
export const PERIL = { glory: 3, trust: -1 };

export interface Boast {
  title: string;
  /** What must be so when the fight is won. */
  text: string;
  glory: number;
  needsAPack?: true;
}

export const MIGHTY_HIT = 11;
export const STOUT_GUARD = 10;

// biome-ignore format: a table.
const BOAST_TABLE = {
  'prize': { title: 'The prize is mine', text: 'Fell the monster that carries the prize. You have the claim to it.', glory: 3 },
  'last-blow': { title: 'I shall end it', text: 'Fell the last monster.', glory: 4, needsAPack: true },
  'two-fellings': { title: 'Two are mine', text: 'Fell two monsters.', glory: 6, needsAPack: true },
  'most-harm': { title: 'None hits harder', text: 'Deal more damage than either friend.', glory: 3 },
  'mighty-hit': { title: 'One mighty blow', text: `Deal ${MIGHTY_HIT} or more with one hit.`, glory: 3 },
  'least-hurt': { title: 'They won’t touch me', text: 'Lose less health than either friend.', glory: 4 },
  'most-spared': { title: 'Stay behind me', text: `Spare your friends ${STOUT_GUARD} damage, by guarding or healing.`, glory: 3 },
} satisfies Record<string, Boast>;

/** Stored journeys name boasts by these. */
export type BoastId = keyof typeof BOAST_TABLE;
export const BOASTS: Record<BoastId, Boast> = BOAST_TABLE;
export const BOAST_IDS = Object.keys(BOAST_TABLE) as BoastId[];

// biome-ignore format: a table.
const PRIZE_TABLE = {
  flask: { name: 'Red flask', fortune: { healthPotions: 1 } },
  amulet: { name: 'Amber amulet', fortune: { mostHealth: 2 } },
  banner: { name: 'Lost banner', fortune: { glory: 3 } },
  ring: { name: 'Storm ring', fortune: { mostEnergy: 1, energyPotions: 1 } },
} satisfies Record<string, { name: string; fortune: Fortune }>;

/** One monster in each fight carries a prize, for whoever fells it. Stored journeys name prizes by these. */
export type PrizeId = keyof typeof PRIZE_TABLE;
export const PRIZES: Record<PrizeId, { name: string; fortune: Fortune }> = PRIZE_TABLE;
export const PRIZE_IDS = Object.keys(PRIZE_TABLE) as PrizeId[];
