import type { Trait } from '../rules/traits';

export interface Relic extends Trait {
  /** Only a crowned champion has these. */
  isRare?: true;
  /** It is offered only to somebody who has one of these. */
  needs?: string[];
}

const POISONS = ['adder', 'nightshade', 'scorpion'];
const SPARES = ['third-die', 'glass-die', 'knucklebone', 'boomerang'];

// biome-ignore format: a table.
const TABLE = {
  // Doubles
  'twin-fangs': { name: 'Twin Fangs', text: 'Doubles strike twice.',
    changes: [['doubles', 'extraStrikes', 1]] },
  'twin-shields': { name: 'Twin Shields', text: 'Doubles guard for 2 more, and heal 2.',
    changes: [['doubles', 'guardPips', 2]], sequels: [['doubles', 'heal', 2]] },
  'wedding-rings': { name: 'Wedding Rings', text: 'Doubles give 1 attack and 1 strength for the fight.',
    sequels: [['doubles', 'attack', 1], ['doubles', 'strength', 1]] },
  'echo-shell': { name: 'Echo Shell', text: 'Doubles strike for 1 more, and give 2 rerolls.',
    changes: [['doubles', 'strikePips', 1]], sequels: [['doubles', 'rerolls', 2]] },
  'magpie': { name: 'Magpie', text: 'Doubles guard for 1 more, and one of them joins your next hand.',
    changes: [['doubles', 'guardPips', 1]], sequels: [['doubles', 'keepGuard', 1]] },
  'looking-glass': { name: 'Looking Glass', text: 'Twice a fight, make a die copy the highest of your others.',
    tools: { copy: 2 } },
  'hall-of-mirrors': { name: 'Hall of Mirrors', text: 'Five times a fight, make a die copy the highest of your others.',
    tools: { copy: 5 }, isRare: true },

  // Other patterns
  'lucky-seven': { name: 'Lucky Seven', text: 'If your two dice add up to 7, the strike counts 2 more, and the guard 1.',
    changes: [['seven', 'strikePips', 2], ['seven', 'guardPips', 1]] },
  'spiral-stair': { name: 'Spiral Stair', text: 'If your two dice are 1 apart, the strike counts 2 more.',
    changes: [['neighbours', 'strikePips', 2]] },
  'siege-ladder': { name: 'Siege Ladder', text: 'A strike die higher than your last counts 2 more.',
    changes: [['strikeRises', 'strikePips', 2]] },
  'skeleton-key': { name: 'Skeleton Key', text: 'Strike with a face that the champion shows, and its defence die counts nothing.',
    changes: [['strikeMatchesTheirs', 'defencePips', -6]] },
  'parrying-dagger': { name: 'Parrying Dagger', text: 'Guard with a face that the champion shows, and its attack die counts 2 less.',
    changes: [['guardMatchesTheirs', 'attackPips', -2]], isRare: true },

  // The guard
  'bramble-mail': { name: 'Bramble Mail', text: 'Block a blow, and what your guard had to spare harms the champion.',
    sequels: [['blocked', 'thorns', 1]] },
  'pilgrims-flask': { name: 'Pilgrim’s Flask', text: 'Block a blow, and heal 2.',
    sequels: [['blocked', 'heal', 2]] },
  'little-anvil': { name: 'Little Anvil', text: 'Block a blow, and gain 1 attack for the fight.',
    sequels: [['blocked', 'attack', 1]] },
  'boomerang': { name: 'Boomerang', text: 'Block a blow, and the guard die joins your next hand.',
    sequels: [['blocked', 'keepGuard', 1]], isRare: true },
  'humble-crown': { name: 'Humble Crown', text: 'Guard with the higher die, and the strike counts 1 more.',
    changes: [['guardIsHigher', 'strikePips', 1]] },
  'thimble': { name: 'Thimble', text: 'A guard of 1 or 2 counts 2 more.',
    changes: [['guardUpToTwo', 'guardPips', 2]] },
  'mountain-heart': { name: 'Mountain Heart', text: 'A guard of 6 gives 1 strength for the fight.',
    sequels: [['guardIsSix', 'strength', 1]] },

  // Low strikes, and poison
  'adder': { name: 'Adder', text: 'A strike of 1, 2 or 3 adds 3 poison, which harms after every round.',
    sequels: [['strikeUpToThree', 'poison', 3]] },
  'nightshade': { name: 'Nightshade', text: 'An odd strike adds 3 poison, which harms after every round.',
    sequels: [['strikeIsOdd', 'poison', 3]] },
  'scorpion': { name: 'Scorpion', text: 'Guard with the higher die, and add 5 poison, which harms after every round.',
    sequels: [['guardIsHigher', 'poison', 5]], isRare: true },
  'plague-mask': { name: 'Plague Mask', text: 'A poisoned champion’s attack die counts 1 less.',
    changes: [['foeIsPoisoned', 'attackPips', -1]], needs: POISONS },
  'snake-eye': { name: 'Snake Eye', text: 'A strike of 1 counts as 6.',
    changes: [['strikeIsOne', 'strikePips', 5]] },
  'vial-of-rust': { name: 'Vial of Rust', text: 'A strike of 1, 2 or 3 takes 1 strength from the champion for the fight.',
    sequels: [['strikeUpToThree', 'foeStrength', -1]] },

  // High strikes
  'sunstone': { name: 'Sunstone', text: 'A strike of 6 counts as 9.',
    changes: [['strikeIsSix', 'strikePips', 3]] },
  'vampire-tooth': { name: 'Vampire Tooth', text: 'A strike of 6 heals 4.',
    sequels: [['strikeIsSix', 'heal', 4]] },
  'thunder-hammer': { name: 'Thunder Hammer', text: 'Strike with a 5 or 6, and the champion’s attack die counts 2 less.',
    changes: [['strikeFromFive', 'attackPips', -2]], isRare: true },
  'wolf-pelt': { name: 'Wolf Pelt', text: 'Guard with a 1 or 2, and the strike counts 2 more.',
    changes: [['guardUpToTwo', 'strikePips', 2]] },
  'war-horn': { name: 'War Horn', text: 'In the first round, you strike twice.',
    changes: [['firstRound', 'extraStrikes', 1]] },
  'war-drum': { name: 'War Drum', text: 'In every third round, you strike twice.',
    changes: [['thirdRound', 'extraStrikes', 1]] },
  'headsmans-axe': { name: 'Headsman’s Axe', text: 'Once the champion is at half health, strikes count 3 more.',
    changes: [['foeIsHurt', 'strikePips', 3]] },
  'phoenix-feather': { name: 'Phoenix Feather', text: 'While you are at half health, strikes count 2 more, and guards 1 more.',
    changes: [['youAreHurt', 'strikePips', 2], ['youAreHurt', 'guardPips', 1]], isRare: true },

  // Handling the dice
  'rabbits-foot': { name: 'Rabbit’s Foot', text: '3 more rerolls a fight.',
    tools: { reroll: 3 } },
  'turncoat-coin': { name: 'Turncoat Coin', text: 'Once a fight, turn a die over.',
    tools: { flip: 1 } },
  'jesters-cap': { name: 'Jester’s Cap', text: 'Three times a fight, turn a die over.',
    tools: { flip: 3 }, isRare: true },
  'jewellers-chisel': { name: 'Jeweller’s Chisel', text: 'Four times a fight, raise a die by 1.',
    tools: { raise: 4 }, isRare: true },
  'thiefs-glove': { name: 'Thief’s Glove', text: 'Once a fight, swap a die with the champion’s attack die.',
    tools: { swap: 1 }, isRare: true },
  'evil-eye': { name: 'Evil Eye', text: 'Twice a fight, make the champion reroll its attack die.',
    tools: { jinx: 2 }, isRare: true },
  'deep-pocket': { name: 'Deep Pocket', text: 'Three times a fight, keep a die for your next hand, and roll another in its place.',
    tools: { keep: 3 } },
  'spinning-top': { name: 'Spinning Top', text: 'In a round in which you reroll or change a die, the strike counts 1 more.',
    changes: [['handled', 'strikePips', 1]] },
  'lead-weight': { name: 'Lead Weight', text: 'The 1 on each of your dice is recut as a 4.',
    recut: [1, 4] },
  'gamblers-file': { name: 'Gambler’s File', text: 'The 2 on each of your dice is recut as a 6.',
    recut: [2, 6], isRare: true },

  // More dice
  'third-die': { name: 'The Third Die', text: 'Roll one more die.',
    die: [1, 2, 3, 4, 5, 6], isRare: true },
  'glass-die': { name: 'Glass Die', text: 'Roll one more die, with three 1s and three 6s.',
    die: [1, 1, 1, 6, 6, 6], isRare: true },
  'knucklebone': { name: 'Knucklebone', text: 'Roll one more die, marked 1, 2, 2, 3, 3 and 4.',
    die: [1, 2, 2, 3, 3, 4] },
  'sling': { name: 'Sling', text: 'Half your best spare die, rounded up, is added to the strike.',
    changes: [['spare', 'spareToStrike', 0.5]], needs: SPARES },
  'buckler': { name: 'Buckler', text: 'Half your best spare die, rounded up, is added to the guard.',
    changes: [['spare', 'spareToGuard', 0.5]], needs: SPARES },
} satisfies Record<string, Relic>;

/** Stored runs name relics by these, so none is ever renamed or removed. */
export type RelicId = keyof typeof TABLE;
export const RELICS: Record<RelicId, Relic> = TABLE;
export const RELIC_IDS = Object.keys(TABLE) as RelicId[];
