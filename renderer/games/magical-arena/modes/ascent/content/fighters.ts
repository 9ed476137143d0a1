import { range } from '../../../../../core/lists';
import { FACES } from '../../../common/rules/dice';
import type { Build } from '../../../common/rules/player';
import type { Trait } from '../rules/traits';
export const FIGHTER_IDS = ['challenger', 'corsair', 'trickster'] as const;
export type FighterId = (typeof FIGHTER_IDS)[number];

interface Fighter {
  name: string;
  figure: 'player-a' | 'player-b' | 'trickster';
  build: Build;
  /** The faces of each die. */
  dice: number[][];
  knack: Trait;
  /** A knack that already pays for wounds would, with temper too, win the tower with no thought. */
  takesNoTemper?: true;
}

const diceOf = (count: number, faces: number[]): number[][] => range(count).map(() => faces);

export const FIGHTERS: Record<FighterId, Fighter> = {
  challenger: {
    name: 'The Challenger',
    figure: 'player-a',
    build: { health: 80, strength: 6, attack: 6 },
    dice: diceOf(6, FACES),
    knack: {
      name: 'Counterstroke',
      text: 'Block a blow, and your next strike counts 2 more. 3 rerolls a fight.',
      tools: { reroll: 3 },
      sequels: [['blocked', 'edge', 2]],
    },
  },
  corsair: {
    name: 'The Corsair',
    figure: 'player-b',
    build: { health: 105, strength: 5, attack: 9 },
    dice: diceOf(6, [1, 1, 2, 5, 6, 6]),
    takesNoTemper: true,
    knack: {
      name: 'Hot blood',
      text: 'Dice with no 3 or 4, and no temper. Each wound gives a reroll, and 2 more on your next strike. 1 reroll to begin.',
      tools: { reroll: 1 },
      sequels: [
        ['wounded', 'rerolls', 1],
        ['wounded', 'edge', 2],
      ],
    },
  },
  trickster: {
    name: 'The Trickster',
    figure: 'trickster',
    build: { health: 70, strength: 6, attack: 6 },
    dice: diceOf(7, [1, 2, 2, 3, 4, 5]),
    knack: {
      name: 'Sleight of hand',
      text: 'Seven poor dice, and no rerolls. Twice a fight, turn a die over. Doubles strike for 2 more.',
      tools: { flip: 2 },
      changes: [['doubles', 'strikePips', 2]],
    },
  },
};
