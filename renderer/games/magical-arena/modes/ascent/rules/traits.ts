import type { Condition } from './conditions';
/** Ways to change the dice between rolling and placing. Each can be used so many times a fight. */
export const TOOLS = ['reroll', 'flip', 'raise', 'copy', 'swap', 'keep', 'jinx'] as const;
export type Tool = (typeof TOOLS)[number];

/**
 * What traits do to the two sums. They change what a die counts for, and never the face that it shows. Additions come
 * first, then doubling; and a die that counts nothing does so whatever else is true of it.
 */
export const NO_CHANGES = {
  strikePips: 0,
  guardPips: 0,
  attackPips: 0,
  defencePips: 0,
  guardToStrike: 0,
  lastToStrike: 0,
  spareToStrike: 0,
  spareToGuard: 0,
  doubleStrike: 0,
  doubleGuard: 0,
  doubleAttack: 0,
  doubleDefence: 0,
  noStrike: 0,
  noGuard: 0,
  noAttack: 0,
  noDefence: 0,
  extraStrikes: 0,
  /** Health that is lost with the champion's blow, even if it is blocked. */
  sting: 0,
  foeStrikesFirst: 0,
};

/** What traits do after the sums. */
export const NO_SEQUELS = {
  harm: 0,
  /** How many times over the champion is harmed by what a guard had to spare. */
  thorns: 0,
  heal: 0,
  foeHeal: 0,
  /** How many times over the champion heals by what it took from you. */
  foeDrain: 0,
  /** Harms the champion after this exchange and every later one. */
  poison: 0,
  rerolls: 0,
  gold: 0,
  /** Copies of the guard die that join the next hand. */
  keepGuard: 0,
  // These are for the next exchange.
  edge: 0,
  brace: 0,
  // These last for the fight.
  attack: 0,
  strength: 0,
  foeAttack: 0,
  foeStrength: 0,
};

export type Changes = typeof NO_CHANGES;
export type Sequels = typeof NO_SEQUELS;

/** A relic, a fighter's knack, a champion's rule or an exchange's twist. Each effect is when, what, and by how much. */
export interface Trait {
  name: string;
  text: string;
  changes?: [Condition, keyof Changes, number][];
  sequels?: [Condition, keyof Sequels, number][];
  tools?: Partial<Record<Tool, number>>;
  /** Added to the next strike for each use of a tool. */
  edgePerTool?: number;
  /** The faces of one more die for the hand. */
  die?: number[];
  /** A face that is cut anew on every die. */
  recut?: [from: number, to: number];
}
