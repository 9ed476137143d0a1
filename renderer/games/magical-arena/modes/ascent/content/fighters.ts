import type { Picture } from '../../../common/content/pictures';
import type { Build } from '../../../common/rules/player';
import type { Trait } from '../rules/traits';

export const FIGHTER_IDS = ['challenger', 'corsair', 'trickster'] as const;
export type FighterId = (typeof FIGHTER_IDS)[number];

export interface Fighter {
  name: string;
  figure: Picture;
  build: Build;
  knack: Trait;
}

export const FIGHTERS: Record<FighterId, Fighter> = {
  challenger: {
    name: 'The Challenger',
    figure: 'player-a',
    build: { health: 80, strength: 6, attack: 6 },
    knack: { name: 'Steady hand', text: '4 rerolls a fight.', tools: { reroll: 4 } },
  },
  corsair: {
    name: 'The Corsair',
    figure: 'player-b',
    build: { health: 90, strength: 5, attack: 7 },
    knack: {
      name: 'Hot blood',
      text: '3 rerolls a fight, and 1 more for each wound.',
      tools: { reroll: 3 },
      sequels: [['wounded', 'rerolls', 1]],
    },
  },
  trickster: {
    name: 'The Trickster',
    figure: 'trickster',
    build: { health: 70, strength: 6, attack: 6 },
    knack: {
      name: 'Sleight of hand',
      text: '2 rerolls a fight. Twice a fight, turn a die over.',
      tools: { reroll: 2, flip: 2 },
    },
  },
};
