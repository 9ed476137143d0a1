import type { Random } from '../../../../../core/random';
import type { Side } from '../../../common/rules/dice';
import { FACES } from '../../../common/rules/dice';
import { EXCHANGES_IN_A_HAND, TWISTS_IN_SIX } from '../content/tower';
import type { TwistId } from '../content/twists';
import { LATE_TWISTS } from '../content/twists';
import type { FightSnapshot, Shown, Table } from '../schema';

const isLate = ({ twist }: Shown): boolean => twist !== null && LATE_TWISTS.includes(twist);

/** Throws dice, and keeps count of how far over their average they come. */
export class Cup {
  readonly luck: FightSnapshot['luck'];
  readonly #random: Random;

  constructor(random: Random, luck: FightSnapshot['luck']) {
    this.#random = random;
    this.luck = { ...luck };
  }

  throw(side: Side, faces: number[]): number {
    const face = this.#random.pick(faces);
    const { dice, sixthsOver } = this.luck[side];
    this.luck[side] = { dice: dice + 1, sixthsOver: faces.reduce((total, each) => total + face - each, sixthsOver) };
    return face;
  }

  /** The champion's three exchanges, no two with one twist, and then the hand, which the kept dice join last. */
  throwHand(dice: number[][], twists: TwistId[], kept: number[]): Table {
    const exchanges = this.#random
      .shuffled(twists)
      .slice(0, EXCHANGES_IN_A_HAND)
      .map((twist) => ({
        attackDie: this.throw('b', FACES),
        defenceDie: this.throw('b', FACES),
        twist: this.#random.pick(FACES) <= TWISTS_IN_SIX ? twist : null,
      }))
      .sort((a, b) => Number(isLate(a)) - Number(isLate(b)));
    const faces = [...dice.map((each) => this.throw('a', each)), ...kept];
    return { exchanges, hand: faces.map((face, die) => ({ die, face })), kept: [] };
  }
}
