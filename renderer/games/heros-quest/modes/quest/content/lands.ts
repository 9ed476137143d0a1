import type { Ambience } from '../../../../../core/soundscape';
import type { MonsterId } from './monsters';

export interface Land {
  name: string;
  /** The name of its picture. */
  scenery: string;
  ambience: Ambience;
  /** A fork offers one pack of each kind. The last in a pack carries its prize, so that one is not its worst threat. */
  quiet: MonsterId[][];
  perilous: MonsterId[][];
  /** A journey meets one of them. */
  bosses: MonsterId[];
}

// biome-ignore format: a table.
export const LANDS: Land[] = [
  { name: 'The Thornwood', scenery: 'thornwood', ambience: 'night', bosses: ['briar-king', 'hollow-stag'],
    quiet: [['boar', 'spider'], ['badger', 'puffcap'], ['boar', 'magpie'], ['badger', 'goblin'], ['spider', 'spider', 'puffcap']],
    perilous: [['wolf', 'wolf', 'magpie'], ['boar', 'boar', 'puffcap'], ['badger', 'badger', 'magpie'], ['boar', 'spider', 'spider']] },
  { name: 'The Sunken Fen', scenery: 'fen', ambience: 'marsh', bosses: ['fen-hag', 'mire-hydra'],
    quiet: [['toad', 'wisp', 'wisp'], ['drowned-knight', 'leech'], ['heron', 'mud-crab'], ['bog-bones', 'bog-bones'], ['toad', 'heron'], ['leech', 'mud-crab']],
    perilous: [['toad', 'toad', 'wisp'], ['drowned-knight', 'bog-bones', 'bog-bones'], ['heron', 'heron', 'leech'], ['leech', 'leech', 'mud-crab'], ['drowned-knight', 'drowned-knight', 'wisp']] },
  { name: 'The Ashen Peak', scenery: 'ashen-peak', ambience: 'wind', bosses: ['cinder-wyrm', 'pyre-bird'],
    quiet: [['ogre', 'ash-priest'], ['imp', 'imp', 'gilt-beetle'], ['golem', 'harpy'], ['salamander', 'salamander'], ['ogre', 'imp'], ['harpy', 'ash-priest']],
    perilous: [['ogre', 'ogre'], ['golem', 'golem', 'gilt-beetle'], ['harpy', 'harpy', 'salamander'], ['imp', 'imp', 'golem'], ['salamander', 'salamander', 'ash-priest']] },
];

/** Two packs, and then the boss. */
export const LEGS_IN_A_LAND = 3;
export const LEGS = LANDS.length * LEGS_IN_A_LAND;
/** A tale is told on the way to each of these fights, counted from 0. None follows a boss, when nobody needs healing. */
export const LEGS_WITH_A_TALE = [2, 4, 5, 7, 8];

export const FIRST_PACKS: MonsterId[][] = [
  ['wolf', 'goblin'],
  ['wolf', 'magpie'],
  ['wolf', 'spider'],
  ['wolf', 'puffcap'],
];

export const DIFFICULTY_NAMES = ['gentle', 'fair', 'grim'] as const;
export type Difficulty = (typeof DIFFICULTY_NAMES)[number];

/** What monsters' health, and the harm that they do, are multiplied by. */
export const DIFFICULTIES: Record<Difficulty, { health: number; harm: number }> = {
  gentle: { health: 0.9, harm: 0.8 },
  fair: { health: 1, harm: 1 },
  grim: { health: 1.1, harm: 1.15 },
};

/** The share of full health that a campfire restores. After a boss it restores all. */
export const CAMP_HEALING = 0.25;
/** From the first of these rounds monsters gain 1 might a round, and from the second none can be stopped. So every fight ends. */
export const FRENZY_ROUND = 9;
export const UNSTOPPABLE_ROUND = 20;
