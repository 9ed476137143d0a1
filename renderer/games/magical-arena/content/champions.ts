import type { Challenge } from '../rules/spending';

export interface Champion extends Challenge {
  name: string;
  figure: string;
  weakness: string;
}

/** Tuned with the exact odds, which the tests hold them to. A budget divides by three, so that an even split exists. */
export const CHAMPIONS: Champion[] = [
  {
    name: 'Sir Straw',
    figure: 'straw-knight',
    budget: 9,
    build: { health: 35, strength: 2, attack: 5 },
    weakness: 'He comes apart at a good blow. Arm yourself first, and armour second.',
  },
  {
    name: 'The Moss Troll',
    figure: 'moss-troll',
    budget: 12,
    build: { health: 120, strength: 1, attack: 5 },
    weakness: 'Vast, but slow and soft of fist. A good guard outlasts him.',
  },
  {
    name: 'The Glass Duellist',
    figure: 'glass-duelist',
    budget: 15,
    build: { health: 30, strength: 2, attack: 15 },
    weakness: 'No armour stops that blade, but one blow shatters glass. Strike first, and hard.',
  },
  {
    name: 'The Iron Abbess',
    figure: 'iron-abbess',
    budget: 18,
    build: { health: 25, strength: 27, attack: 4 },
    weakness: 'She is all shield and hardly hits. Stay standing until one heavy blow gets through.',
  },
  {
    name: 'The Ember Witch',
    figure: 'ember-witch',
    budget: 21,
    build: { health: 80, strength: 5, attack: 10 },
    weakness: 'Fire goes round armour. Hit hard, with just little enough health to move first.',
  },
  {
    name: 'The Storm Harpy',
    figure: 'storm-harpy',
    budget: 24,
    build: { health: 20, strength: 1, attack: 26 },
    weakness: 'She will strike first whatever you do. Live through it, and a modest blow ends her.',
  },
  {
    name: 'The Tortoise Warden',
    figure: 'tortoise-warden',
    budget: 27,
    build: { health: 50, strength: 29, attack: 6 },
    weakness: 'His bite is feeble. Match it with your guard, and crack the shell at leisure.',
  },
  {
    name: 'The Bone King',
    figure: 'bone-king',
    budget: 30,
    build: { health: 30, strength: 12, attack: 17 },
    weakness: 'Brittle behind his shield, but his sword ignores yours. Be large, and hit harder.',
  },
  {
    name: 'The Rune Golem',
    figure: 'rune-golem',
    budget: 33,
    build: { health: 65, strength: 28, attack: 9 },
    weakness: 'Its fists can be turned aside. Spend little on health, and most on breaking stone.',
  },
  {
    name: 'The Dragon Knight',
    figure: 'dragon-knight',
    budget: 39,
    build: { health: 135, strength: 2, attack: 22 },
    weakness: 'Too proud to parry. Come with a shade less health than he has, and a great deal of sword.',
  },
];
