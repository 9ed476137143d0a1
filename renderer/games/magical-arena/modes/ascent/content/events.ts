import type { Build } from '../../../common/rules/player';
/** What a bargain gives and takes. Below 0, a figure is a cost. */
export interface Terms extends Partial<Build> {
  /** Health now, where `health` is the most that one can have. */
  healing?: number;
  gold?: number;
  relic?: 'common' | 'rare';
  /** The latest that was taken. */
  losesRelic?: true;
  /** The champion beyond wears the crown, and holds the usual reward for it. */
  crowns?: true;
}

interface TowerEvent {
  title: string;
  text: string;
  /** The last costs nothing that a climber could lack. */
  choices: [label: string, terms: Terms][];
}

// biome-ignore format: a table.
const TABLE = {
  'altar': { title: 'A thirsty altar',
    text: 'There is a groove in the stone, and a notice thanking you in advance.',
    choices: [['Fill the groove', { healing: -18, relic: 'rare' }], ['Take the collection', { gold: 30, health: -5 }], ['Wipe your feet, and go', {}]] },
  'pawnshop': { title: 'A hatch in the wall',
    text: 'A hand comes out, holding something wonderful. Another comes out empty, and waits.',
    choices: [['Trade', { losesRelic: true, relic: 'rare', gold: 15 }], ['Shake the empty one', { healing: 12, gold: -10 }], ['Leave them waiting', {}]] },
  'whetstone': { title: 'The grinder',
    text: '“I can put an edge on anything,” he says, “if you can spare the shield to make it from.”',
    choices: [['Give him the shield’s rim', { attack: 4, strength: -1 }], ['Have the rim thickened', { strength: 2, attack: -2 }], ['Keep both', {}]] },
  'leeches': { title: 'The physician',
    text: 'She has forty leeches, and knows them all by name. Gerald, she says, is the one for you.',
    choices: [['Submit to Gerald', { healing: -15, health: 35 }], ['Pay for the dull cure', { gold: -20, healing: 45 }], ['Feel better already', {}]] },
  'armour': { title: 'An empty suit of armour',
    text: 'It is just your size. So, to judge by the scratches inside, was the last one.',
    choices: [['Put it on', { strength: 2, health: -22 }], ['Sell the gauntlets', { gold: 20 }]] },
  'gambler': { title: 'A ghost with a dice cup',
    text: '“I only play for years,” he says. “Oh, the ones at the end. You would never have enjoyed them.”',
    choices: [['Stake a few', { health: -12, relic: 'rare' }], ['Buy him a drink', { gold: -15, relic: 'common' }], ['Walk through him', {}]] },
  'gong': { title: 'A gong',
    text: 'The card says: PLEASE DO NOT, IT ONLY ENCOURAGES THEM. There is a purse tied to the hammer.',
    choices: [['Strike it', { crowns: true, gold: 15 }], ['Take the purse and tiptoe', { gold: 25, healing: -8 }], ['Obey the card', {}]] },
  'well': { title: 'A well, on the stairs',
    text: 'It is a long way up for a well. “Wishes are extra,” says the bucket.',
    choices: [['Wish for a strong arm', { gold: -25, attack: 2, strength: 1 }], ['Climb down for the coins', { healing: -14, gold: 45 }], ['Drink', { healing: 10 }]] },
  'tutor': { title: 'A retired champion',
    text: 'She has a rug over her knees, and will teach you all that she knows. It is mostly hitting you.',
    choices: [['Take the lesson', { healing: -22, attack: 2, strength: 1 }], ['Bring her tea, and listen', { gold: -10, attack: 1 }], ['Let her sleep', {}]] },
  'nest': { title: 'A jackdaws’ nest',
    text: 'Something glitters at the bottom. Something with a beak is sitting on it.',
    choices: [['Reach in', { healing: -10, relic: 'common' }], ['Offer them something shinier', { losesRelic: true, gold: 55 }], ['Admire it', {}]] },
} satisfies Record<string, TowerEvent>;

export type EventId = keyof typeof TABLE;
export const EVENTS: Record<EventId, TowerEvent> = TABLE;
export const EVENT_IDS = Object.keys(TABLE) as EventId[];
