import type { Build } from '../rules/player';
import type { Challenge } from '../rules/spending';

/** Stored runs name champions by these. */
export const CHAMPION_IDS = [
  'straw-knight',
  'moss-troll',
  'glass-duelist',
  'iron-abbess',
  'ember-witch',
  'storm-harpy',
  'tortoise-warden',
  'bone-king',
  'rune-golem',
  'dragon-knight',
] as const;
type ChampionId = (typeof CHAMPION_IDS)[number];

export interface Champion extends Challenge {
  name: string;
  /** Also the name of its picture. */
  id: ChampionId;
  /** The build with the best odds that the budget can buy. */
  best: Build;
  weakness: string;
}

/** Tuned with the exact odds, which the tests hold them to. A budget divides by three, so that an even split exists. */
export const CHAMPIONS: Champion[] = [
  {
    name: 'Sir Straw',
    id: 'straw-knight',
    budget: 9,
    build: { health: 35, strength: 2, attack: 5 },
    best: { health: 30, strength: 3, attack: 7 },
    weakness: 'He comes apart at a good blow. Arm yourself first, and armour second.',
  },
  {
    name: 'The Moss Troll',
    id: 'moss-troll',
    budget: 12,
    build: { health: 120, strength: 1, attack: 5 },
    best: { health: 50, strength: 6, attack: 5 },
    weakness: 'Vast, but slow and soft of fist. A good guard outlasts him.',
  },
  {
    name: 'The Glass Duellist',
    id: 'glass-duelist',
    budget: 15,
    build: { health: 30, strength: 2, attack: 15 },
    best: { health: 20, strength: 1, attack: 16 },
    weakness: 'No armour stops that blade, but one blow shatters glass. Strike first, and hard.',
  },
  {
    name: 'The Iron Abbess',
    id: 'iron-abbess',
    budget: 18,
    build: { health: 25, strength: 27, attack: 4 },
    best: { health: 50, strength: 7, attack: 10 },
    weakness: 'She is all shield and hardly hits. Stay standing until one heavy blow gets through.',
  },
  {
    name: 'The Ember Witch',
    id: 'ember-witch',
    budget: 21,
    build: { health: 80, strength: 5, attack: 10 },
    best: { health: 70, strength: 3, attack: 15 },
    weakness: 'Fire goes round armour. Hit hard, with just little enough health to move first.',
  },
  {
    name: 'The Storm Harpy',
    id: 'storm-harpy',
    budget: 24,
    build: { health: 20, strength: 1, attack: 26 },
    best: { health: 180, strength: 1, attack: 9 },
    weakness: 'She will strike first whatever you do. Live through it, and a modest blow ends her.',
  },
  {
    name: 'The Tortoise Warden',
    id: 'tortoise-warden',
    budget: 27,
    build: { health: 50, strength: 29, attack: 6 },
    best: { health: 80, strength: 9, attack: 14 },
    weakness: 'His bite is feeble. Match it with your guard, and crack the shell at leisure.',
  },
  {
    name: 'The Bone King',
    id: 'bone-king',
    budget: 30,
    build: { health: 30, strength: 12, attack: 17 },
    best: { health: 150, strength: 1, attack: 18 },
    weakness: 'Brittle behind his shield, but his sword ignores yours. Be large, and hit harder.',
  },
  {
    name: 'The Rune Golem',
    id: 'rune-golem',
    budget: 33,
    build: { health: 65, strength: 28, attack: 9 },
    best: { health: 60, strength: 11, attack: 20 },
    weakness: 'Its fists can be turned aside. Spend little on health, and most on breaking stone.',
  },
  {
    name: 'The Dragon Knight',
    id: 'dragon-knight',
    budget: 39,
    build: { health: 135, strength: 2, attack: 22 },
    best: { health: 130, strength: 4, attack: 26 },
    weakness: 'Too proud to parry. Come with a shade less health than he has, and a great deal of sword.',
  },
];
