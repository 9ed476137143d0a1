import { at } from '../../../../../core/lists';
import { type Dice, FACES, type Side } from '../../../common/rules/dice';
import type { FightSnapshot, Table } from '../schema';

/** Throws dice, and keeps count of how far over their average they come. */
export class Cup {
  readonly luck: FightSnapshot['luck'];
  readonly #dice: Dice;

  constructor(dice: Dice, luck: FightSnapshot['luck']) {
    this.#dice = dice;
    this.luck = { ...luck };
  }

  throw(side: Side, faces: number[]): number {
    const face = at(faces, this.#dice.rollDie() - 1);
    const { dice, sixthsOver } = this.luck[side];
    this.luck[side] = { dice: dice + 1, sixthsOver: faces.reduce((sum, each) => sum + face - each, sixthsOver) };
    return face;
  }

  /** The champion's attack die, its defence die, and then the hand, which a kept die joins last. */
  throwRound(dice: number[][], kept: number): Table {
    const [attackDie, defenceDie] = [this.throw('b', FACES), this.throw('b', FACES)];
    const hand = dice.map((faces) => this.throw('a', faces));
    return { attackDie, defenceDie, hand: kept > 0 ? [...hand, kept] : hand, kept: 0 };
  }
}
