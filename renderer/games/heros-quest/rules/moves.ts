import type { Band, HeroClass } from '../content/rule-sets';

export interface Dice {
  /** A whole number from `least` to `most`, both included. */
  between(least: number, most: number): number;
}

export type Move =
  | { type: 'attack' | 'heal'; target: HeroClass }
  | { type: 'rest' | 'health-potion' | 'energy-potion' | 'pick-up-arrows' };

export type QuestEvent = { hero: HeroClass } & (
  | {
      type: 'attacked';
      target: HeroClass;
      roll: number;
      band: Band['name'];
      damage: number;
      gain: number;
      doubled: boolean;
    }
  | { type: 'healed'; target: HeroClass; health: number }
  | { type: 'rested'; health: number; energy: number }
  | { type: 'drank'; potion: 'health' | 'energy'; amount: number }
  | { type: 'gathered'; arrows: number }
  | { type: 'chilled'; damage: number }
  | { type: 'fell' | 'won' }
);
