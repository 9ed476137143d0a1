import type { Vitals } from '../../../common/rules/player';
/** One way to place two dice in one exchange, with all that a trait may ask about it. Dice are given by their faces. */
export interface Scene {
  you: Vitals;
  foe: Vitals;
  /** Exchanges are counted through the whole fight, from 1. */
  round: number;
  /** How many of this hand's exchanges come after this one. */
  toCome: number;
  strike: number;
  guard: number;
  attackDie: number;
  defenceDie: number;
  /** In a hand's last exchange, the highest die that is left over. Otherwise 0. */
  spare: number;
  /** 0 in a fight's first exchange. */
  lastStrike: number;
  /** What earlier exchanges have added to this strike, and to this guard. */
  edge: number;
  brace: number;
  poison: number;
}

/** What came of the champion's blow. Null until that is known, and if the champion fell first. */
export type Answer = 'blocked' | 'wounded' | null;

export const CONDITIONS = {
  always: () => true,
  doubles: ({ strike, guard }) => strike === guard,
  doublesAtTheEnd: ({ strike, guard, toCome }) => strike === guard && toCome === 0,
  seven: ({ strike, guard }) => strike + guard === 7,
  notSeven: ({ strike, guard }) => strike + guard !== 7,
  sumUpToFive: ({ strike, guard }) => strike + guard <= 5,
  sumFromNine: ({ strike, guard }) => strike + guard >= 9,
  bothOdd: ({ strike, guard }) => (strike * guard) % 2 === 1,
  neighbours: ({ strike, guard }) => Math.abs(strike - guard) === 1,
  strikeIsHigher: ({ strike, guard }) => strike > guard,
  guardIsHigher: ({ strike, guard }) => guard > strike,
  strikeIsOne: ({ strike }) => strike === 1,
  strikeIsFive: ({ strike }) => strike === 5,
  strikeIsSix: ({ strike }) => strike === 6,
  strikeUpToTwo: ({ strike }) => strike <= 2,
  strikeUpToThree: ({ strike }) => strike <= 3,
  strikeFromFive: ({ strike }) => strike >= 5,
  strikeIsOdd: ({ strike }) => strike % 2 === 1,
  strikeIsEven: ({ strike }) => strike % 2 === 0,
  strikeMatchesDefence: ({ strike, defenceDie }) => strike === defenceDie,
  strikeMatchesTheirs: ({ strike, attackDie, defenceDie }) => strike === attackDie || strike === defenceDie,
  strikeRises: ({ strike, lastStrike }) => lastStrike > 0 && strike > lastStrike,
  strikeDoesNotRise: ({ strike, lastStrike }) => strike <= lastStrike,
  strikeFalls: ({ strike, lastStrike }) => strike < lastStrike,
  strikeRunsOn: ({ strike, lastStrike }) => lastStrike > 0 && strike === lastStrike + 1,
  strikeRepeats: ({ strike, lastStrike }) => strike === lastStrike,
  guardIsOne: ({ guard }) => guard === 1,
  guardIsSix: ({ guard }) => guard === 6,
  guardUpToTwo: ({ guard }) => guard <= 2,
  guardFromFive: ({ guard }) => guard >= 5,
  guardIsEven: ({ guard }) => guard % 2 === 0,
  guardIsOdd: ({ guard }) => guard % 2 === 1,
  guardMatchesAttack: ({ guard, attackDie }) => guard === attackDie,
  spare: ({ spare }) => spare > 0,
  firstOfTheFight: ({ round }) => round === 1,
  lastOfTheHand: ({ toCome }) => toCome === 0,
  highAtTheEnd: ({ toCome, strike }) => toCome === 0 && strike >= 5,
  youAreHurt: ({ you }) => 2 * you.health <= you.mostHealth,
  foeIsNearlyBeaten: ({ foe }) => 3 * foe.health <= foe.mostHealth,
  foeIsPoisoned: ({ poison }) => poison > 0,
  blocked: (_, answer) => answer === 'blocked',
  blockedAtTheEnd: ({ toCome }, answer) => answer === 'blocked' && toCome === 0,
  wounded: (_, answer) => answer === 'wounded',
} satisfies Record<string, (scene: Scene, answer: Answer) => boolean>;

export type Condition = keyof typeof CONDITIONS;

/** Those that look back at the last strike. */
export const LOOKS_BACK: Condition[] = [
  'strikeRises',
  'strikeDoesNotRise',
  'strikeFalls',
  'strikeRunsOn',
  'strikeRepeats',
];
