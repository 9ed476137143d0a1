import type { HeroClass } from '../../../common/content/rule-sets';
import type { Character } from '../../../common/rules/character';
import type { Blow, Hero } from '../../../common/rules/hero';
import type { Dice, Move } from '../../../common/rules/moves';
import type { Act, MonsterId } from '../content/monsters';
import type { SkillId } from '../content/skills';
import type { Monster } from './monster';

export type Action = Move['type'] | 'guard' | SkillId;

/** A hero's move against monsters. Its target is a hero's class, or a monster's ID. */
export interface Deed {
  type: Action;
  target?: string;
}

export type Feat = 'felling' | 'loot' | 'rescue' | 'daring' | 'pact' | 'fall' | 'theft';

/** `who`, `by` and `target` are a hero's class, or a monster's ID. */
export type Happening =
  | { type: 'did'; who: HeroClass; deed: Deed }
  | { type: 'moved'; who: string; act: Act | null; target: HeroClass | null }
  | { type: 'hit'; by: string; who: string; damage: number; blow?: Blow }
  | { type: 'gained'; who: string; what: 'health' | 'energy' | 'block' | 'might' | 'arrows'; amount: number }
  | { type: 'hindered' | 'summoned' | 'downed'; who: string }
  | { type: 'honoured'; who: HeroClass; feat: Feat; glory: number };

/** What heroes and monsters can see of an encounter, and do to it, while they move. */
export interface Field {
  readonly dice: Dice;
  /** Those who are standing. */
  readonly heroes: Adventurer[];
  readonly monsters: Monster[];
  knows(hero: Hero, skill: SkillId): boolean;
  gloryOf(hero: Hero): number;
  /** Rolls the hero's weapon, and returns what it dealt, blocked or not. `bonus` is added to a hit. */
  strike(hero: Adventurer, monster: Monster, bonus?: number): number;
  wound(hero: Adventurer, monster: Monster, damage: number): void;
  maul(monster: Monster, hero: Adventurer, damage: number): void;
  mend(who: Character, health: number): void;
  shield(who: Character, block: number): void;
  /** Returns how much it really moved, since glory stops at none. */
  honour(hero: Hero, feat: Feat, glory: number): number;
  summon(kind: MonsterId): void;
  note(happening: Happening): void;
}

/** A hero on the road. Each class makes its own moves, and heeds what its boons wait for. */
export interface Adventurer extends Hero {
  /** The move is allowed, and has been paid for. `target` is the hero for a move that has none. */
  act(action: Action, target: Character, field: Field): void;
  afterFelling?(feller: Hero, field: Field): void;
  afterWound?(field: Field): void;
}
