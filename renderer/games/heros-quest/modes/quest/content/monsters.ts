import type { HeroClass } from '../../../common/content/rule-sets';

/** Whom a monster picks, among the heroes who are standing. `each` takes them in turn. */
export type Aim = 'weakest' | 'healthiest' | 'proudest' | 'each';

// biome-ignore format: a list.
export const ACTS = [
  'attack', 'feed', 'sweep', 'explode', 'steal', 'drain', 'poison', 'snare',
  'wind-up', 'shield', 'mend', 'rally', 'summon', 'flee',
] as const;
export type Act = (typeof ACTS)[number];

/** The rules that a kind of monster brings to a fight. */
export interface Traits {
  /** Taken off every hit, unless it has been set up. */
  armour?: number;
  /** Lost by whoever hits it. */
  thorns?: number;
  /** Lost by each friend of whoever fells it. */
  spores?: number;
  /** The might that it gains when another monster falls. */
  mourns?: number;
  /** The might that it gains from every hit. */
  stokes?: number;
  /** The damage in one round that stops its move. */
  staggers?: number;
  /** The health with which it gets up again, once. */
  rises?: number;
  /** The hits that it dodges in each round. */
  dodges?: number;
  /** It turns its blow on whoever hit it last. */
  isVengeful?: true;
  /** Hits on other kinds of monster are halved while it stands. */
  protects?: true;
  /** This hero's hits are halved. */
  resists?: HeroClass;
}

export interface MonsterKind {
  name: string;
  health: number;
  /** For the felling blow. */
  glory: number;
  traits: Traits;
  /** What it does, round after round. */
  pattern: [act: Act, power: number, aim?: Aim][];
  minion?: 'wolf' | 'wisp' | 'imp';
  isBoss?: true;
}

// biome-ignore format: a table.
const TABLE = {
  'wolf': { name: 'Wolf', health: 16, glory: 2, traits: { mourns: 2 },
    pattern: [['attack', 3, 'weakest'], ['attack', 6, 'weakest']] },
  'goblin': { name: 'Goblin', health: 15, glory: 2, traits: {},
    pattern: [['attack', 4, 'proudest'], ['steal', 2, 'proudest'], ['attack', 5, 'each']] },
  'boar': { name: 'Thorn Boar', health: 26, glory: 3, traits: { staggers: 12 },
    pattern: [['wind-up', 0], ['attack', 12, 'healthiest']] },
  'spider': { name: 'Spider', health: 15, glory: 2, traits: {},
    pattern: [['snare', 4, 'healthiest'], ['attack', 7, 'each'], ['poison', 3, 'weakest']] },
  'puffcap': { name: 'Puffcap', health: 12, glory: 4, traits: { spores: 3 },
    pattern: [['sweep', 1], ['sweep', 2]] },
  'magpie': { name: 'Magpie', health: 14, glory: 4, traits: {},
    pattern: [['steal', 2, 'proudest'], ['attack', 2, 'each'], ['flee', 0]] },
  'badger': { name: 'Badger', health: 22, glory: 3, traits: { isVengeful: true },
    pattern: [['attack', 5, 'each'], ['attack', 7, 'each']] },
  'briar-king': { name: 'Briar King', health: 62, glory: 6, isBoss: true, traits: { thorns: 1 },
    pattern: [['attack', 9, 'each'], ['sweep', 4], ['shield', 8], ['attack', 13, 'proudest']] },
  'hollow-stag': { name: 'Hollow Stag', health: 54, glory: 6, isBoss: true, minion: 'wolf', traits: { isVengeful: true },
    pattern: [['attack', 9, 'proudest'], ['summon', 0], ['attack', 12, 'proudest'], ['sweep', 4]] },

  'toad': { name: 'Bog Toad', health: 25, glory: 3, traits: {},
    pattern: [['sweep', 4], ['poison', 4, 'healthiest'], ['attack', 10, 'each']] },
  'wisp': { name: 'Wisp', health: 12, glory: 2, traits: { resists: 'ranger' },
    pattern: [['drain', 3, 'each'], ['attack', 7, 'each'], ['mend', 8]] },
  'drowned-knight': { name: 'Drowned Knight', health: 26, glory: 3, traits: { protects: true },
    pattern: [['shield', 6], ['attack', 12, 'weakest']] },
  'leech': { name: 'Leech', health: 22, glory: 2, traits: {},
    pattern: [['feed', 6, 'healthiest'], ['feed', 8, 'weakest']] },
  'mud-crab': { name: 'Mud Crab', health: 18, glory: 4, traits: { armour: 3 },
    pattern: [['attack', 6, 'each'], ['attack', 10, 'proudest']] },
  'heron': { name: 'Grey Heron', health: 15, glory: 4, traits: { dodges: 1 },
    pattern: [['wind-up', 0], ['attack', 14, 'weakest']] },
  'bog-bones': { name: 'Bog Bones', health: 16, glory: 3, traits: { rises: 8 },
    pattern: [['attack', 7, 'each'], ['attack', 7, 'proudest']] },
  'fen-hag': { name: 'Fen Hag', health: 72, glory: 7, isBoss: true, minion: 'wisp', traits: {},
    pattern: [['summon', 0], ['attack', 16, 'weakest'], ['sweep', 7], ['steal', 3, 'proudest'], ['attack', 17, 'proudest']] },
  'mire-hydra': { name: 'Mire Hydra', health: 72, glory: 7, isBoss: true, traits: { staggers: 16 },
    pattern: [['sweep', 6], ['feed', 16, 'healthiest'], ['sweep', 8], ['mend', 10]] },

  'imp': { name: 'Imp', health: 26, glory: 2, traits: {},
    pattern: [['attack', 8, 'each'], ['wind-up', 0], ['explode', 10]] },
  'ogre': { name: 'Ogre', health: 44, glory: 4, traits: { staggers: 15 },
    pattern: [['attack', 11, 'healthiest'], ['wind-up', 0], ['attack', 23, 'proudest']] },
  'ash-priest': { name: 'Ash Priest', health: 30, glory: 3, traits: { mourns: 3 },
    pattern: [['rally', 2], ['attack', 10, 'weakest'], ['mend', 10]] },
  'salamander': { name: 'Salamander', health: 26, glory: 3, traits: { resists: 'mage', thorns: 1 },
    pattern: [['attack', 10, 'each'], ['sweep', 4]] },
  'harpy': { name: 'Harpy', health: 28, glory: 3, traits: { resists: 'barbarian' },
    pattern: [['attack', 10, 'weakest'], ['steal', 3, 'proudest'], ['attack', 12, 'weakest']] },
  'golem': { name: 'Golem', health: 38, glory: 5, traits: { armour: 1, stokes: 1 },
    pattern: [['attack', 8, 'healthiest'], ['attack', 10, 'each']] },
  'gilt-beetle': { name: 'Gilt Beetle', health: 22, glory: 6, traits: { armour: 2 },
    pattern: [['wind-up', 0], ['shield', 4], ['flee', 0]] },
  'cinder-wyrm': { name: 'Cinder Wyrm', health: 96, glory: 8, isBoss: true, minion: 'imp', traits: {},
    pattern: [['attack', 16, 'proudest'], ['summon', 0], ['attack', 13, 'each'], ['wind-up', 0], ['sweep', 11]] },
  'pyre-bird': { name: 'Pyre Bird', health: 76, glory: 8, isBoss: true, traits: { rises: 24, spores: 4 },
    pattern: [['sweep', 6], ['attack', 18, 'weakest'], ['rally', 2], ['attack', 16, 'proudest']] },
} satisfies Record<string, MonsterKind>;

/** Stored journeys name monsters by these. */
export type MonsterId = keyof typeof TABLE;
export const MONSTERS: Record<MonsterId, MonsterKind> = TABLE;
export const MONSTER_IDS = Object.keys(TABLE) as MonsterId[];
