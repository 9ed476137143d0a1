import type { Band, HeroClass } from '../../../common/content/rule-sets';
import { type Technique, technique } from './techniques';

/** Added to the most that a hero can have. */
export type Growth = Partial<Record<'health' | 'energy' | 'special', number>>;

/** What boons add to the rules. */
export const NO_KNACKS = {
  healing: 0,
  guarding: 0,
  settingUp: 0,
  /** To hits on a foe who is unhurt; on one at half health or less; and while at half health or less. */
  ambush: 0,
  finishing: 0,
  desperation: 0,
  /** For a felling blow: glory; health; arrows and energy. */
  fame: 0,
  feasting: 0,
  scavenging: 0,
  /** Glory, when a friend fells what this hero set up. */
  pact: 0,
  /** Rage, for each wound. */
  spite: 0,
  /** Trust: less lost by a stolen blow, and more won by a rescue. */
  charm: 0,
  warmth: 0,
};
export type Knacks = typeof NO_KNACKS;

/** One with a `use` is a move, and its words are made from that. Any other is a boon. */
export type Skill = { hero: HeroClass; name: string } & (
  | { use: Technique }
  | { text: string; growth?: Growth; damage?: Partial<Record<Band['name'], number>>; knacks?: Partial<Knacks> }
);

// biome-ignore format: a table.
const TABLE = {
  'volley': { hero: 'ranger', name: 'Volley', use: technique({ at: 'foes', energy: 2, special: 2, rolls: 1 }) },
  'double-shot': { hero: 'ranger', name: 'Double shot', use: technique({ at: 'foe', energy: 4, special: 2, rolls: 2 }) },
  'pinning-shot': { hero: 'ranger', name: 'Pinning shot', use: technique({ at: 'foe', energy: 3, special: 2, rolls: 1, stops: true }) },
  'barbed-arrow': { hero: 'ranger', name: 'Barbed arrow', use: technique({ at: 'foe', energy: 3, special: 2, rolls: 1, bleeding: 2 }) },
  'hunters-mark': { hero: 'ranger', name: 'Hunter’s mark', use: technique({ at: 'foe', energy: 3, special: 1, rolls: 1, mark: 1 }) },
  'trick-shot': { hero: 'ranger', name: 'Trick shot', use: technique({ at: 'foe', energy: 2, special: 1, rolls: 1, bonus: 1, flourish: 2 }) },
  'sure-shot': { hero: 'ranger', name: 'Sure shot', use: technique({ at: 'foe', energy: 2, special: 1, damage: 6, pierces: true }) },
  'parting-shot': { hero: 'ranger', name: 'Parting shot', use: technique({ at: 'foe', energy: 2, special: 1, rolls: 1, bonus: 2, shoves: true }) },
  'deep-quiver': { hero: 'ranger', name: 'Deep quiver', text: '3 more arrows, and 2 more energy.', growth: { special: 3, energy: 2 } },
  'keen-eye': { hero: 'ranger', name: 'Keen eye', text: 'A miss deals 2.', damage: { miss: 2 } },
  'broadheads': { hero: 'ranger', name: 'Broadheads', text: 'A head hit deals 1 more.', damage: { head: 1 } },
  'scavenger': { hero: 'ranger', name: 'Scavenger', text: 'A felling blow gives back 3 arrows and 3 energy.', knacks: { scavenging: 3 } },
  'leathers': { hero: 'ranger', name: 'Boiled leather', text: '3 more health.', growth: { health: 3 } },
  'spotter': { hero: 'ranger', name: 'Spotter', text: 'Flush out adds 2 more, and Cover takes off 2 more.', knacks: { settingUp: 2, guarding: 2 } },
  'ambusher': { hero: 'ranger', name: 'Ambusher', text: 'A hit on an unhurt foe deals 4 more.', knacks: { ambush: 4 } },
  'trophy-hunter': { hero: 'ranger', name: 'Trophy hunter', text: 'Felling a monster earns 1 more glory.', knacks: { fame: 1 } },

  'firestorm': { hero: 'mage', name: 'Firestorm', use: technique({ at: 'foes', energy: 3, rolls: 1, bonus: 1 }) },
  'parley': { hero: 'mage', name: 'Parley', use: technique({ at: 'foe', energy: 2, stops: true }) },
  'healing-rain': { hero: 'mage', name: 'Healing rain', use: technique({ at: 'friends', energy: 3, heals: 4 }) },
  'second-dawn': { hero: 'mage', name: 'Second dawn', use: technique({ at: 'anybody', energy: 3, heals: 7 }) },
  'siphon': { hero: 'mage', name: 'Siphon', use: technique({ at: 'foe', energy: 3, rolls: 1, siphons: true }) },
  'frost-lance': { hero: 'mage', name: 'Frost lance', use: technique({ at: 'foe', energy: 2, rolls: 1, bonus: 1, weakens: 3 }) },
  'comet': { hero: 'mage', name: 'Comet', use: technique({ at: 'foe', energy: 3, rolls: 1, bonus: 5, flourish: 1 }) },
  'ember-curse': { hero: 'mage', name: 'Ember curse', use: technique({ at: 'foe', energy: 2, damage: 2, bleeding: 3 }) },
  'warm-hands': { hero: 'mage', name: 'Warm hands', text: 'Your Heal restores 2 more.', knacks: { healing: 2 } },
  'white-fire': { hero: 'mage', name: 'White fire', text: 'A graze or a torso hit deals 1 more.', damage: { graze: 1, torso: 1 } },
  'deep-well': { hero: 'mage', name: 'Deep well', text: '4 more energy.', growth: { energy: 4 } },
  'pact': { hero: 'mage', name: 'Pact', text: 'When a friend fells what you have dazzled, you gain 2 glory.', knacks: { pact: 2 } },
  'runed-robe': { hero: 'mage', name: 'Runed robe', text: '6 more health.', growth: { health: 6 } },
  'strong-wards': { hero: 'mage', name: 'Strong wards', text: 'Your Ward blocks 3 more.', knacks: { guarding: 3 } },
  'silver-tongue': { hero: 'mage', name: 'Silver tongue', text: 'Stealing a blow costs you 1 less trust.', knacks: { charm: 1 } },
  'last-word': { hero: 'mage', name: 'Last word', text: 'A hit on a foe at half health or less deals 2 more.', knacks: { finishing: 2 } },

  'cleave': { hero: 'barbarian', name: 'Cleave', use: technique({ at: 'foes', special: 2, rolls: 1, bonus: 1 }) },
  'roar': { hero: 'barbarian', name: 'Roar', use: technique({ at: 'friends', draws: true, block: 8 }) },
  'execute': { hero: 'barbarian', name: 'Execute', use: technique({ at: 'foe', special: 4, damage: 9 }) },
  'reckless-swing': { hero: 'barbarian', name: 'Reckless swing', use: technique({ at: 'foe', blood: 2, rolls: 1, bonus: 4 }) },
  'second-wind': { hero: 'barbarian', name: 'Second wind', use: technique({ special: 3, heals: 7 }) },
  'skull-ringer': { hero: 'barbarian', name: 'Skull-ringer', use: technique({ at: 'foe', special: 2, rolls: 1, bonus: 1, weakens: 3 }) },
  'sunder': { hero: 'barbarian', name: 'Sunder', use: technique({ at: 'foe', energy: 2, rolls: 1, bonus: 2, opening: 4, pierces: true }) },
  'crowd-pleaser': { hero: 'barbarian', name: 'Crowd-pleaser', use: technique({ at: 'foe', special: 2, rolls: 1, bonus: 3, flourish: 2 }) },
  'thick-hide': { hero: 'barbarian', name: 'Thick hide', text: '5 more health.', growth: { health: 5 } },
  'heavy-axe': { hero: 'barbarian', name: 'Heavy axe', text: 'Every rolled hit deals 1 more.', damage: { graze: 1, torso: 1, head: 1 } },
  'short-temper': { hero: 'barbarian', name: 'Short temper', text: 'Your rage is full 2 sooner.', growth: { special: -2 } },
  'grudge': { hero: 'barbarian', name: 'Spite', text: 'Each blow that wounds you gives 3 rage.', knacks: { spite: 3 } },
  'last-stand': { hero: 'barbarian', name: 'Last stand', text: 'At half health or less, your hits deal 2 more.', knacks: { desperation: 2 } },
  'feast': { hero: 'barbarian', name: 'Victor’s feast', text: 'A felling blow heals you by 5.', knacks: { feasting: 5 } },
  'barn-door': { hero: 'barbarian', name: 'Barn door', text: 'Stand guard blocks 3 more.', knacks: { guarding: 3 } },
  'big-heart': { hero: 'barbarian', name: 'Big heart', text: '2 more energy, and a rescue wins 1 more trust.', growth: { energy: 2 }, knacks: { warmth: 1 } },
} satisfies Record<string, Skill>;

/** Stored journeys name skills by these. */
export type SkillId = keyof typeof TABLE;
export const SKILLS: Record<SkillId, Skill> = TABLE;
export const SKILL_IDS = Object.keys(TABLE) as SkillId[];

export const isMove = (skill: SkillId): boolean => 'use' in SKILLS[skill];

/** So that every move has a number key. One more takes the place of the oldest. */
export const MOST_MOVES_LEARNT = 3;
