import type { Band, HeroClass } from '../content/rule-sets';

export interface Dice {
  /** A whole number from `least` to `most`, both included. */
  between(least: number, most: number): number;
}

export type Move =
  | { type: 'attack' | 'heal'; target: HeroClass }
  | { type: 'rest' | 'health-potion' | 'energy-potion' | 'pick-up-arrows' };

export type FightEvent = { hero: HeroClass } & (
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

/** Tells a move from every other, and is what a script types for it. */
export function moveText(move: { type: string; target?: string | number }): string {
  return 'target' in move ? `${move.type} ${move.target}` : move.type;
}

/** Why a move cannot be made. */
export type Refusal =
  | 'target-fallen'
  | 'no-health-potion'
  | 'no-energy-potion'
  | 'no-energy'
  | 'health-full'
  | 'energy-full'
  | 'own-target'
  | 'allied'
  | 'quiver-empty'
  | 'quiver-full'
  | 'not-the-mage'
  | 'not-the-ranger'
  | 'only-the-axe'
  | 'over';
