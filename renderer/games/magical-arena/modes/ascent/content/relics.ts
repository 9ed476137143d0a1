import type { Trait } from '../rules/traits';
export interface Relic extends Trait {
  /** Only a crowned champion, the pedlar or a bargain has these. */
  isRare?: true;
  /** It is offered only to a climber who has this. */
  needs?: 'poison' | 'spare die' | 'ones' | 'twos' | 'sixes';
  /** It joins the tower's hoard once the player has lost, or won, so many climbs. */
  unlockedBy?: { falls: number } | { wins: number };
}

// biome-ignore format: a table.
const TABLE = {
  // Doubles
  'twin-fangs': { name: 'Twin Fangs', text: 'Doubles strike again.',
    changes: [['doubles', 'extraStrikes', 1]] },
  'twin-shields': { name: 'Twin Shields', text: 'With doubles, the guard counts 2 more.',
    changes: [['doubles', 'guardPips', 2]] },
  'wedding-rings': { name: 'Wedding Rings', text: 'Doubles give 1 attack and 1 strength for the fight.',
    sequels: [['doubles', 'attack', 1], ['doubles', 'strength', 1]], isRare: true },
  'magpie': { name: 'Magpie', text: 'Doubles find 2 gold. In a hand’s last exchange, one of them also joins your next hand.',
    sequels: [['doubles', 'gold', 2], ['doublesAtTheEnd', 'keepGuard', 1]] },
  'looking-glass': { name: 'Looking Glass', text: 'Twice a fight, make a die copy the highest of your others.',
    tools: { copy: 2 } },
  'hall-of-mirrors': { name: 'Hall of Mirrors', text: 'Four times a fight, make a die copy the highest of your others.',
    tools: { copy: 4 }, isRare: true },

  // Runs, from one exchange to the next
  'echo-shell': { name: 'Echo Shell', text: 'Strike with the same face as your last strike, and strike again.',
    changes: [['strikeRepeats', 'extraStrikes', 1]] },
  'spiral-stair': { name: 'Spiral Stair', text: 'Strike with a die 1 higher than your last, and that one is added to it.',
    changes: [['strikeRunsOn', 'lastToStrike', 1]] },
  'siege-ladder': { name: 'Siege Ladder', text: 'Strike with a die higher than your last, and gain 1 attack for the fight.',
    sequels: [['strikeRises', 'attack', 1]] },
  'falling-sand': { name: 'Falling Sand', text: 'Strike with a die lower than your last, and the guard counts 2 more.',
    changes: [['strikeFalls', 'guardPips', 2]], unlockedBy: { wins: 1 } },

  // Set-ups
  'little-anvil': { name: 'Little Anvil', text: 'Block a blow, and your next strike counts 2 more.',
    sequels: [['blocked', 'edge', 2]] },
  'sunstone': { name: 'Sunstone', text: 'Strike with a 6, and your next strike counts 4 more.',
    sequels: [['strikeIsSix', 'edge', 4]], needs: 'sixes' },
  'wolf-pelt': { name: 'Wolf Pelt', text: 'Guard with a 1 or 2, and your next strike counts 3 more.',
    sequels: [['guardUpToTwo', 'edge', 3]] },
  'humble-crown': { name: 'Humble Crown', text: 'Guard with the higher die, and your next guard counts 1 more.',
    sequels: [['guardIsHigher', 'brace', 1]] },
  'thunder-hammer': { name: 'Thunder Hammer', text: 'Strike with a 5 or 6, and your next guard counts 3 more.',
    sequels: [['strikeFromFive', 'brace', 3]], isRare: true },
  'spinning-top': { name: 'Spinning Top', text: 'Each time you reroll or change a die, your next strike counts 2 more.',
    edgePerTool: 2 },
  'old-scar': { name: 'Old Scar', text: 'Take a wound, and your next guard counts 2 more.',
    sequels: [['wounded', 'brace', 2]], unlockedBy: { falls: 1 } },

  // Patterns
  'lucky-seven': { name: 'Lucky Seven', text: 'If your two dice make 7, the guard die is added to the strike.',
    changes: [['seven', 'guardToStrike', 1]] },
  'skeleton-key': { name: 'Skeleton Key', text: 'Strike with a face that the champion shows, and its defence die counts nothing.',
    changes: [['strikeMatchesTheirs', 'noDefence', 1]] },
  'parrying-dagger': { name: 'Parrying Dagger', text: 'Guard with the face of the attack die, and that counts nothing.',
    changes: [['guardMatchesAttack', 'noAttack', 1]], isRare: true },
  'beggars-bowl': { name: 'Beggar’s Bowl', text: 'If your two dice make 5 or less, heal 4.',
    sequels: [['sumUpToFive', 'heal', 4]], unlockedBy: { falls: 2 } },
  'black-cat': { name: 'Black Cat', text: 'If both your dice are odd, gain a reroll.',
    sequels: [['bothOdd', 'rerolls', 1]], unlockedBy: { falls: 3 } },
  'stepping-stones': { name: 'Stepping Stones', text: 'If your two dice are 1 apart, both count 1 more.',
    changes: [['neighbours', 'strikePips', 1], ['neighbours', 'guardPips', 1]], unlockedBy: { wins: 2 } },

  // The guard
  'bramble-mail': { name: 'Bramble Mail', text: 'Block a blow, and what your guard had to spare harms the champion.',
    sequels: [['blocked', 'thorns', 1]] },
  'pilgrims-flask': { name: 'Pilgrim’s Flask', text: 'Block a hand’s last blow, and heal 4.',
    sequels: [['blockedAtTheEnd', 'heal', 4]] },
  'boomerang': { name: 'Boomerang', text: 'Block a hand’s last blow, and that guard die joins your next hand.',
    sequels: [['blockedAtTheEnd', 'keepGuard', 1]] },
  'thimble': { name: 'Thimble', text: 'A guard of 1 counts 4 more.',
    changes: [['guardIsOne', 'guardPips', 4]], needs: 'ones' },
  'mountain-heart': { name: 'Mountain Heart', text: 'A guard of 6 gives 1 strength for the fight.',
    sequels: [['guardIsSix', 'strength', 1]], needs: 'sixes' },
  'dragon-scale': { name: 'Dragon Scale', text: 'Guard with a 6, and the attack die counts nothing.',
    changes: [['guardIsSix', 'noAttack', 1]], needs: 'sixes', isRare: true, unlockedBy: { wins: 3 } },
  'widows-veil': { name: 'Widow’s Veil', text: 'In a fight’s first exchange, the attack die counts nothing.',
    changes: [['firstOfTheFight', 'noAttack', 1]], unlockedBy: { falls: 5 } },

  // Low strikes, and poison
  'adder': { name: 'Adder', text: 'A strike of 1, 2 or 3 adds 3 poison, which harms after every exchange.',
    sequels: [['strikeUpToThree', 'poison', 3]] },
  'nightshade': { name: 'Nightshade', text: 'An odd strike adds 3 poison, which harms after every exchange.',
    sequels: [['strikeIsOdd', 'poison', 3]] },
  'scorpion': { name: 'Scorpion', text: 'Guard with the higher die, and add 5 poison, which harms after every exchange.',
    sequels: [['guardIsHigher', 'poison', 5]], isRare: true },
  'plague-mask': { name: 'Plague Mask', text: 'A poisoned champion’s attack die counts 1 less.',
    changes: [['foeIsPoisoned', 'attackPips', -1]], needs: 'poison' },
  'snake-eye': { name: 'Snake Eye', text: 'A strike of 1 counts 6 more.',
    changes: [['strikeIsOne', 'strikePips', 6]], needs: 'ones' },
  'vial-of-rust': { name: 'Vial of Rust', text: 'A strike of 1 or 2 takes 1 strength and 1 attack from the champion for the fight.',
    sequels: [['strikeUpToTwo', 'foeStrength', -1], ['strikeUpToTwo', 'foeAttack', -1]], isRare: true },

  // High strikes, and the right moment
  'vampire-tooth': { name: 'Vampire Tooth', text: 'A strike of 6 heals 4.',
    sequels: [['strikeIsSix', 'heal', 4]], needs: 'sixes' },
  'gilded-glove': { name: 'Gilded Glove', text: 'A strike of 5 counts 2 more, and finds 3 gold.',
    changes: [['strikeIsFive', 'strikePips', 2]], sequels: [['strikeIsFive', 'gold', 3]], unlockedBy: { wins: 1 } },
  'war-horn': { name: 'War Horn', text: 'In a fight’s first exchange, you strike again.',
    changes: [['firstOfTheFight', 'extraStrikes', 1]] },
  'war-drum': { name: 'War Drum', text: 'Hold a 5 or 6 back for a hand’s last strike, and strike again.',
    changes: [['highAtTheEnd', 'extraStrikes', 1]] },
  'headsmans-axe': { name: 'Headsman’s Axe', text: 'Once the champion is down to a third, you strike again.',
    changes: [['foeIsNearlyBeaten', 'extraStrikes', 1]] },
  'phoenix-feather': { name: 'Phoenix Feather', text: 'While you are at half health, strikes count 2 more, and guards 1 more.',
    changes: [['youAreHurt', 'strikePips', 2], ['youAreHurt', 'guardPips', 1]], isRare: true },

  // Handling the dice
  'rabbits-foot': { name: 'Rabbit’s Foot', text: '2 more rerolls a fight.',
    tools: { reroll: 2 } },
  'turncoat-coin': { name: 'Turncoat Coin', text: 'Once a fight, turn a die over.',
    tools: { flip: 1 } },
  'jesters-cap': { name: 'Jester’s Cap', text: 'Three times a fight, turn a die over.',
    tools: { flip: 3 }, isRare: true },
  'jewellers-chisel': { name: 'Jeweller’s Chisel', text: 'Four times a fight, raise a die by 1.',
    tools: { raise: 4 }, isRare: true },
  'thiefs-glove': { name: 'Thief’s Glove', text: 'Once a fight, swap a die with the next attack die.',
    tools: { swap: 1 }, isRare: true },
  'evil-eye': { name: 'Evil Eye', text: 'Twice a fight, make the champion reroll the next attack die.',
    tools: { jinx: 2 } },
  'deep-pocket': { name: 'Deep Pocket', text: 'Three times a fight, put a die by for your next hand, and roll it again for this one.',
    tools: { keep: 3 } },
  'lead-weight': { name: 'Lead Weight', text: 'Every 1 on your dice is recut as a 4.',
    recut: [1, 4], needs: 'ones' },
  'gamblers-file': { name: 'Gambler’s File', text: 'Every 2 on your dice is recut as a 5.',
    recut: [2, 5], needs: 'twos', isRare: true },

  // More dice
  'third-die': { name: 'The Spare Die', text: 'Roll one more die.',
    die: [1, 2, 3, 4, 5, 6], isRare: true },
  'glass-die': { name: 'Glass Die', text: 'Roll one more die, with three 1s and three 6s.',
    die: [1, 1, 1, 6, 6, 6], isRare: true },
  'knucklebone': { name: 'Knucklebone', text: 'Roll one more die, marked 1, 2, 2, 3, 3 and 4.',
    die: [1, 2, 2, 3, 3, 4] },
  'sling': { name: 'Sling', text: 'The best die that a hand leaves over is added to its last strike.',
    changes: [['spare', 'spareToStrike', 1]], needs: 'spare die' },
  'buckler': { name: 'Buckler', text: 'The best die that a hand leaves over is added to its last guard.',
    changes: [['spare', 'spareToGuard', 1]], needs: 'spare die' },
} satisfies Record<string, Relic>;

/** Stored climbs name relics by these, so none is ever renamed or removed. */
export type RelicId = keyof typeof TABLE;
export const RELICS: Record<RelicId, Relic> = TABLE;
export const RELIC_IDS = Object.keys(TABLE) as RelicId[];
