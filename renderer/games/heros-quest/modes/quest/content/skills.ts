import type { Band, HeroClass } from '../../../common/content/rule-sets';

export interface Use {
  at: 'monster' | 'hero' | 'fallen' | 'nobody';
  energy: number;
  /** Arrows or rage. */
  special?: number;
}

/** Added to the most that a hero can have. */
export type Growth = Partial<Record<'health' | 'energy' | 'special', number>>;

/** One with a `use` is a move, which its class makes. `growth`, `damage` and `healing` hold in the last fight too. */
export interface Skill {
  hero: HeroClass;
  name: string;
  text: string;
  use?: Use;
  /** The number in its text. */
  power?: number;
  growth?: Growth;
  damage?: Partial<Record<Band['name'], number>>;
  healing?: number;
}

// biome-ignore format: a table.
const TABLE = {
  'volley': { hero: 'ranger', name: 'Volley',
    text: 'One shot at every monster.',
    use: { at: 'nobody', energy: 2, special: 2 } },
  'double-shot': { hero: 'ranger', name: 'Double shot',
    text: 'Two shots at one monster.',
    use: { at: 'monster', energy: 3, special: 2 } },
  'pinning-shot': { hero: 'ranger', name: 'Pinning shot',
    text: 'A shot that stops a monster’s move if it hits. A boss’s is halved.',
    use: { at: 'monster', energy: 3, special: 2 } },
  'barbed-arrow': { hero: 'ranger', name: 'Barbed arrow',
    text: 'A shot that, if it hits, bleeds 2 after each of the monster’s moves.',
    power: 2, use: { at: 'monster', energy: 3, special: 2 } },
  'hunters-mark': { hero: 'ranger', name: 'Hunter’s mark',
    text: 'A shot, after which everybody’s hits on that monster deal 1 more.',
    power: 1, use: { at: 'monster', energy: 3, special: 1 } },
  'deep-quiver': { hero: 'ranger', name: 'Deep quiver',
    text: '3 more arrows, and 2 more energy.',
    growth: { special: 3, energy: 2 } },
  'keen-eye': { hero: 'ranger', name: 'Keen eye',
    text: 'A miss deals 2, and a graze 1 more.',
    damage: { miss: 2, graze: 1 } },
  'broadheads': { hero: 'ranger', name: 'Broadheads',
    text: 'A head hit deals 2 more.',
    damage: { head: 2 } },
  'scavenger': { hero: 'ranger', name: 'Scavenger',
    text: 'A felling blow gives back 3 arrows and 3 energy.',
    power: 3 },

  'firestorm': { hero: 'mage', name: 'Firestorm',
    text: 'A fireball at every monster.',
    use: { at: 'nobody', energy: 4 } },
  'parley': { hero: 'mage', name: 'Parley',
    text: 'A truce with a monster, which loses its move. A boss’s is halved.',
    use: { at: 'monster', energy: 2 } },
  'healing-rain': { hero: 'mage', name: 'Healing rain',
    text: 'Heals everybody who stands by 3, and binds them in a truce.',
    power: 3, use: { at: 'nobody', energy: 3 } },
  'second-dawn': { hero: 'mage', name: 'Second dawn',
    text: 'Raises a fallen hero with 8 health, which counts as a rescue.',
    power: 8, use: { at: 'fallen', energy: 2 } },
  'siphon': { hero: 'mage', name: 'Siphon',
    text: 'A fireball that heals the most wounded hero by what it deals.',
    use: { at: 'monster', energy: 3 } },
  'warm-hands': { hero: 'mage', name: 'Warm hands',
    text: 'Your Heal restores 1 more.',
    healing: 1 },
  'white-fire': { hero: 'mage', name: 'White fire',
    text: 'A graze or a torso hit deals 1 more.',
    damage: { graze: 1, torso: 1 } },
  'deep-well': { hero: 'mage', name: 'Deep well',
    text: '4 more energy.',
    growth: { energy: 4 } },
  'pact': { hero: 'mage', name: 'Pact',
    text: 'When a hero whom you have healed in this fight fells a monster, you gain 1 glory.',
    power: 1 },

  'cleave': { hero: 'barbarian', name: 'Cleave',
    text: 'One swing at every monster.',
    use: { at: 'nobody', energy: 2, special: 2 } },
  'roar': { hero: 'barbarian', name: 'Roar',
    text: 'Draws every aimed blow to you, and blocks 8.',
    power: 8, use: { at: 'nobody', energy: 1 } },
  'execute': { hero: 'barbarian', name: 'Execute',
    text: 'Deals 7, with no roll.',
    power: 7, use: { at: 'monster', energy: 1, special: 4 } },
  'reckless-swing': { hero: 'barbarian', name: 'Reckless swing',
    text: 'A swing for 3 more if it hits. It costs you 2 health, though never your last.',
    power: 3, use: { at: 'monster', energy: 1 } },
  'second-wind': { hero: 'barbarian', name: 'Second wind',
    text: 'Heals you by 8.',
    power: 8, use: { at: 'nobody', energy: 1, special: 3 } },
  'thick-hide': { hero: 'barbarian', name: 'Thick hide',
    text: '4 more health.',
    growth: { health: 4 } },
  'heavy-axe': { hero: 'barbarian', name: 'Heavy axe',
    text: 'Every hit deals 1 more.',
    damage: { graze: 1, torso: 1, head: 1 } },
  'short-temper': { hero: 'barbarian', name: 'Short temper',
    text: 'Your rage is full 2 sooner.',
    growth: { special: -2 } },
  'grudge': { hero: 'barbarian', name: 'Grudge',
    text: 'Each wound from a monster gives 3 rage.',
    power: 3 },
} satisfies Record<string, Skill>;

/** Stored journeys name skills by these. */
export type SkillId = keyof typeof TABLE;
export const SKILLS: Record<SkillId, Skill> = TABLE;
export const SKILL_IDS = Object.keys(TABLE) as SkillId[];

export const powerOf = (skill: SkillId): number => SKILLS[skill].power ?? 0;

/** So that every move has a number key, and two heroes of a class differ. */
export const MOST_MOVES_LEARNT = 3;

export const GUARDS: Record<HeroClass, { name: string; text: string; power: number; use: Use }> = {
  ranger: {
    name: 'Cover',
    text: 'Weakens a monster’s next move by 5, or by 2 if it is meant for everybody.',
    power: 5,
    use: { at: 'monster', energy: 1, special: 1 },
  },
  mage: {
    name: 'Ward',
    text: 'Blocks the next 6 damage to a hero, this round.',
    power: 6,
    use: { at: 'hero', energy: 1 },
  },
  barbarian: {
    name: 'Stand guard',
    text: 'You take the blows aimed at a hero, block 4, and gain 2 rage.',
    power: 4,
    use: { at: 'hero', energy: 1 },
  },
};
