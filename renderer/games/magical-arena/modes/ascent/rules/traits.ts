import type { Vitals } from '../../../common/rules/player';

/** Ways to change the dice between rolling and placing. Each can be used so many times a fight. */
export const TOOLS = ['reroll', 'flip', 'raise', 'copy', 'swap', 'keep', 'jinx'] as const;
export type Tool = (typeof TOOLS)[number];

/** One way to place a round's dice, with all that a trait may ask about it. Dice are given by the face that they show. */
export interface Scene {
  you: Vitals;
  foe: Vitals;
  round: number;
  strike: number;
  guard: number;
  /** The highest die left in the hand, or 0. */
  spare: number;
  attackDie: number;
  defenceDie: number;
  /** 0 in the first round. */
  lastStrike: number;
  poison: number;
  /** Whether a tool has been used this round. */
  isHandled: boolean;
}

export const CONDITIONS = {
  always: () => true,
  doubles: ({ strike, guard }) => strike === guard,
  seven: ({ strike, guard }) => strike + guard === 7,
  neighbours: ({ strike, guard }) => Math.abs(strike - guard) === 1,
  strikeIsHigher: ({ strike, guard }) => strike > guard,
  guardIsHigher: ({ strike, guard }) => guard > strike,
  strikeIsOne: ({ strike }) => strike === 1,
  strikeIsSix: ({ strike }) => strike === 6,
  strikeUpToThree: ({ strike }) => strike <= 3,
  strikeFromFive: ({ strike }) => strike >= 5,
  strikeIsOdd: ({ strike }) => strike % 2 === 1,
  strikeIsEven: ({ strike }) => strike % 2 === 0,
  strikeRises: ({ strike, lastStrike }) => lastStrike > 0 && strike > lastStrike,
  strikeDoesNotRise: ({ strike, lastStrike }) => strike <= lastStrike,
  strikeMatchesTheirs: ({ strike, attackDie, defenceDie }) => strike === attackDie || strike === defenceDie,
  guardUpToTwo: ({ guard }) => guard <= 2,
  guardIsSix: ({ guard }) => guard === 6,
  guardIsEven: ({ guard }) => guard % 2 === 0,
  guardMatchesTheirs: ({ guard, attackDie, defenceDie }) => guard === attackDie || guard === defenceDie,
  spare: ({ spare }) => spare > 0,
  firstRound: ({ round }) => round === 1,
  thirdRound: ({ round }) => round % 3 === 0,
  handled: ({ isHandled }) => isHandled,
  youAreHurt: ({ you }) => 2 * you.health <= you.mostHealth,
  foeIsHurt: ({ foe }) => 2 * foe.health <= foe.mostHealth,
  foeIsPoisoned: ({ poison }) => poison > 0,
} satisfies Record<string, (scene: Scene) => boolean>;

/** What traits do to the two sums. Pips change what a die counts for, and never the face that it shows. */
export const NO_CHANGES = {
  strikePips: 0,
  guardPips: 0,
  attackPips: 0,
  defencePips: 0,
  /** The share of the spare die that is added, rounded up. */
  spareToStrike: 0,
  spareToGuard: 0,
  extraStrikes: 0,
  foeStrikesFirst: 0,
};

/** What traits do after the sums. */
export const NO_SEQUELS = {
  harm: 0,
  /** The share of what a guard had to spare that harms the champion. */
  thorns: 0,
  heal: 0,
  foeHeal: 0,
  /** The share of the champion's blow that heals it. */
  foeDrain: 0,
  /** Harms the champion at the end of this round and every later one. */
  poison: 0,
  rerolls: 0,
  keepGuard: 0,
  // These last for the fight.
  attack: 0,
  strength: 0,
  foeAttack: 0,
  foeStrength: 0,
};

type Changes = typeof NO_CHANGES;
export type Sequels = typeof NO_SEQUELS;
type Condition = keyof typeof CONDITIONS;

/** When, what, and by how much. */
type Change = [Condition, keyof Changes, number];
/** A sequel may also wait to see whether the champion's blow is blocked, or gets through. */
type Sequel = [Condition | 'blocked' | 'wounded', keyof Sequels, number];

/** A relic, a fighter's knack or a champion's rule. */
export interface Trait {
  name: string;
  text: string;
  changes?: Change[];
  sequels?: Sequel[];
  tools?: Partial<Record<Tool, number>>;
  /** The faces of one more die for the hand. */
  die?: number[];
  /** A face that is cut anew on every die of the hand. */
  recut?: [from: number, to: number];
}
