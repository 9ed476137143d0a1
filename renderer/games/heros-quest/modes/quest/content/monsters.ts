/** Whom a monster picks, among the heroes who are standing. */
export type Aim = 'weakest' | 'healthiest' | 'proudest' | 'anyone';

export const ACTS = [
  'attack',
  'sweep',
  'explode',
  'steal',
  'drain',
  'wind-up',
  'shield',
  'mend',
  'rally',
  'summon',
] as const;
export type Act = (typeof ACTS)[number];

export interface MonsterKind {
  name: string;
  health: number;
  /** For the felling blow. */
  glory: number;
  /** What it does, round after round. */
  pattern: [act: Act, power: number, aim?: Aim][];
  minion?: 'wisp' | 'imp';
  isBoss?: true;
}

// biome-ignore format: a table.
const TABLE = {
  wolf: { name: 'Wolf', health: 15, glory: 2,
    pattern: [['attack', 3, 'weakest'], ['attack', 5, 'weakest']] },
  goblin: { name: 'Goblin', health: 13, glory: 2,
    pattern: [['attack', 3, 'proudest'], ['steal', 2, 'proudest'], ['attack', 4, 'anyone']] },
  boar: { name: 'Thorn Boar', health: 23, glory: 3,
    pattern: [['wind-up', 0], ['attack', 10, 'healthiest']] },
  'briar-king': { name: 'Briar King', health: 62, glory: 6, isBoss: true,
    pattern: [['attack', 7, 'anyone'], ['sweep', 3], ['shield', 6], ['attack', 10, 'proudest']] },

  toad: { name: 'Bog Toad', health: 28, glory: 3,
    pattern: [['sweep', 3], ['attack', 5, 'anyone']] },
  wisp: { name: 'Wisp', health: 14, glory: 2,
    pattern: [['drain', 3, 'anyone'], ['attack', 5, 'anyone'], ['mend', 5]] },
  'drowned-knight': { name: 'Drowned Knight', health: 29, glory: 3,
    pattern: [['shield', 6], ['attack', 9, 'weakest']] },
  'fen-hag': { name: 'Fen Hag', health: 78, glory: 6, isBoss: true, minion: 'wisp',
    pattern: [['summon', 0], ['attack', 10, 'weakest'], ['sweep', 5], ['steal', 3, 'proudest'], ['attack', 10, 'proudest']] },

  imp: { name: 'Imp', health: 24, glory: 2,
    pattern: [['attack', 6, 'anyone'], ['wind-up', 0], ['explode', 7]] },
  ogre: { name: 'Ogre', health: 52, glory: 4,
    pattern: [['attack', 8, 'healthiest'], ['wind-up', 0], ['attack', 16, 'proudest']] },
  'ash-priest': { name: 'Ash Priest', health: 30, glory: 3,
    pattern: [['rally', 1], ['attack', 7, 'weakest'], ['mend', 8]] },
  'cinder-wyrm': { name: 'Cinder Wyrm', health: 132, glory: 8, isBoss: true, minion: 'imp',
    pattern: [['attack', 11, 'proudest'], ['summon', 0], ['attack', 9, 'anyone'], ['wind-up', 0], ['sweep', 8]] },
} satisfies Record<string, MonsterKind>;

/** Stored journeys name monsters by these. */
export type MonsterId = keyof typeof TABLE;
export const MONSTERS: Record<MonsterId, MonsterKind> = TABLE;
export const MONSTER_IDS = Object.keys(TABLE) as MonsterId[];
