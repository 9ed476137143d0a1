import type { Ambience } from '../../../../../core/soundscape';
import type { MonsterId } from './monsters';

export interface Land {
  name: string;
  /** The name of its picture. */
  scenery: string;
  ambience: Ambience;
  /** A fork offers one pack of each kind. */
  quiet: MonsterId[][];
  perilous: MonsterId[][];
  boss: MonsterId;
}

// biome-ignore format: a table.
export const LANDS: Land[] = [
  { name: 'The Thornwood', scenery: 'thornwood', ambience: 'night', boss: 'briar-king',
    quiet: [['wolf', 'boar'], ['goblin', 'boar'], ['wolf', 'goblin', 'goblin']],
    perilous: [['wolf', 'wolf', 'wolf'], ['boar', 'boar'], ['wolf', 'goblin', 'boar']] },
  { name: 'The Sunken Fen', scenery: 'fen', ambience: 'marsh', boss: 'fen-hag',
    quiet: [['toad', 'wisp', 'wisp'], ['toad', 'drowned-knight'], ['drowned-knight', 'wisp', 'goblin'], ['toad', 'boar']],
    perilous: [['toad', 'toad', 'wisp'], ['drowned-knight', 'drowned-knight', 'wisp'], ['wolf', 'toad', 'drowned-knight']] },
  { name: 'The Ashen Peak', scenery: 'ashen-peak', ambience: 'wind', boss: 'cinder-wyrm',
    quiet: [['ogre', 'ash-priest'], ['imp', 'imp', 'ash-priest'], ['imp', 'ogre'], ['drowned-knight', 'imp', 'ash-priest']],
    perilous: [['ogre', 'ogre'], ['imp', 'ogre', 'ash-priest'], ['imp', 'imp', 'ogre']] },
];

/** Two packs, and then the boss. */
export const LEGS_IN_A_LAND = 3;
export const LEGS = LANDS.length * LEGS_IN_A_LAND;
export const FIRST_PACK: MonsterId[] = ['wolf', 'goblin'];

export const DIFFICULTY_NAMES = ['gentle', 'fair', 'grim'] as const;
export type Difficulty = (typeof DIFFICULTY_NAMES)[number];

/** What monsters' health, and the harm that they do, are multiplied by. */
export const DIFFICULTIES: Record<Difficulty, { health: number; harm: number }> = {
  gentle: { health: 0.9, harm: 0.8 },
  fair: { health: 1, harm: 1 },
  grim: { health: 1.1, harm: 1.15 },
};

export const GLORY = {
  /** For saving a friend from blows that would fell them; once for each friend in a fight. */
  rescue: 3,
  /** For attacking while the blows meant for you would take half your health, or taking a friend's; once in a fight. */
  daring: 2,
  /** For whoever leads the party down a perilous way. */
  peril: 3,
  fall: -3,
  /** In the last fight, this much of a lead over the least glorious hero is worth 1 health, and 1 damage on every hit. */
  perHealth: 3,
  perDamage: 8,
};

/** The share of full health that a campfire restores. After a boss it restores all. */
export const CAMP_HEALING = 0.25;
/** From this round, monsters gain 1 might a round. So every fight ends, and nobody can idle for rescues. */
export const FRENZY_ROUND = 9;
