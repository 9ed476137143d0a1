import type { ChampionId } from '../../../common/content/champions';
import type { Build } from '../../../common/rules/player';
import type { Trait } from '../rules/traits';

/** A champion as met in the tower. */
export interface TowerChampion {
  /** Multiplies the build of the floor that it is met on. */
  shape: Build;
  rule: Trait;
}

// biome-ignore format: a table.
export const TOWER_CHAMPIONS: Record<ChampionId, TowerChampion> = {
  'straw-knight': { shape: { health: 1, strength: 1, attack: 1 }, rule: { name: 'Top-heavy',
    text: 'Block his blow, and he topples over for 6 damage.',
    sequels: [['blocked', 'harm', 6]] } },
  'moss-troll': { shape: { health: 1.3, strength: 0.6, attack: 0.9 }, rule: { name: 'Moss grows back',
    text: 'Strike with an even die, and he heals 10.',
    sequels: [['strikeIsEven', 'foeHeal', 10]] } },
  'glass-duelist': { shape: { health: 0.75, strength: 0.7, attack: 1.1 }, rule: { name: 'Riposte',
    text: 'Strike with the higher die, and the champion’s attack die counts 2 more.',
    changes: [['strikeIsHigher', 'attackPips', 2]] } },
  'iron-abbess': { shape: { health: 0.85, strength: 1, attack: 0.9 }, rule: { name: 'Vow of humility',
    text: 'A strike of 5 or 6 counts 3 less.',
    changes: [['strikeFromFive', 'strikePips', -3]] } },
  'ember-witch': { shape: { health: 1, strength: 0.8, attack: 1 }, rule: { name: 'Kindling',
    text: 'Guard with a 1 or 2, and she gains 2 attack for the fight.',
    sequels: [['guardUpToTwo', 'foeAttack', 2]] } },
  'storm-harpy': { shape: { health: 0.75, strength: 0.7, attack: 1 }, rule: { name: 'Crosswind',
    text: 'She strikes first, and an even guard counts 2 less.',
    changes: [['always', 'foeStrikesFirst', 1], ['guardIsEven', 'guardPips', -2]] } },
  'tortoise-warden': { shape: { health: 0.9, strength: 1.1, attack: 1 }, rule: { name: 'Shell',
    text: 'Unless your strike die beats your last, his defence die counts 3 more.',
    changes: [['strikeDoesNotRise', 'defencePips', 3]] } },
  'bone-king': { shape: { health: 0.9, strength: 1, attack: 1 }, rule: { name: 'Tithe',
    text: 'He heals by as much as he wounds you.',
    sequels: [['wounded', 'foeDrain', 1]] } },
  'rune-golem': { shape: { health: 0.9, strength: 1.7, attack: 1 }, rule: { name: 'Runelock',
    text: 'Strike with a face that it shows, and its defence die counts nothing.',
    changes: [['strikeMatchesTheirs', 'defencePips', -6]] } },
  'dragon-knight': { shape: { health: 1.15, strength: 1, attack: 1 }, rule: { name: 'Dragonfire',
    text: 'Every third round his attack die counts 2 more. Strike with a 6, and he gains 1 attack.',
    changes: [['thirdRound', 'attackPips', 2]], sequels: [['strikeIsSix', 'foeAttack', 1]] } },
};
