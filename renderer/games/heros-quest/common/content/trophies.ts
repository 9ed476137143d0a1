import { trophyTable } from '../../../../core/trophies';

export const LAST_BREATH = 3;
export const RESCUES = 3;

// biome-ignore format: a table.
export const TROPHIES = trophyTable({
  axe: ['Double axe', 'Two at a stroke', 'Fell two monsters with one move, and no boss among them.'],
  'thorn-crown': ['Crown of thorns', 'All three standing', 'Beat a boss with no hero down at the end.'],
  shield: ['Shield of fellowship', 'A friend in need', `Make ${RESCUES} rescues with one hero, in one Quest.`],
  grail: ['Grail', 'The mightiest', 'Win the Quest, and the last fight too.'],
  spoon: ['Gilded spoon', 'The last shall be first', 'Win the last fight with less glory than either rival.'],
  horn: ['Wyrm’s horn', 'Grim indeed', 'Reach the summit on Grim.'],
  flask: ['Heart’s flask', 'Last breath', `Win a match against a bot, with ${LAST_BREATH} health or less.`],
  d20: ['Emerald die', 'Stone sober', 'Win a balanced match against Normal or Hard bots, and drink no potion.'],
  ring: ['Ring of three', 'Jack of all trades', 'Win a match against bots as each of the three heroes.'],
  sword: ['Champion’s sword', 'Outthought', 'Win a match against a Hard bot.'],
});
