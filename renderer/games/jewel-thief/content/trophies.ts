import { trophyTable } from '../../../core/trophies';

export const ENDINGS_TO_FIND = 3;
export const ROOMS_TO_BUILD = 6;

// biome-ignore format: a table.
export const TROPHIES = trophyTable({
  bell: ['Silver bell', 'Made you look', 'Draw a guard from his round by throwing something, or by some other noise made on purpose.'],
  monocle: ['Monocle and moustache', 'One of the staff', 'Stand beside a guard in a disguise that fools him.'],
  ruby: ['The Tarry ruby', 'Stop all the clocks', 'Row away from Tarry House with the ruby.'],
  sapphire: ['The Blue Peter', 'All ashore', 'Get off the Perpetua with what you came for.'],
  glove: ['Kid glove', 'Nobody hurt', 'Meet the challenge “Nobody hurt” in either heist.'],
  mask: ['Domino mask', 'Never there', 'Meet the challenge “Never seen” in either heist.'],
  watch: ['Pocket watch', 'In and out', 'Meet either heist’s challenge of speed.'],
  purse: ['Empty purse', 'Bare hands', 'Rob the Perpetua with none of Ma Tolliver’s tools.'],
  book: ['Jewelled casebook', 'How it might have gone', `Find ${ENDINGS_TO_FIND} endings of one heist.`],
  'top-hat': ['Silk hat', 'Master Jewel Thief', 'Earn the best ending of either heist.'],
  compasses: ['Golden compasses', 'An inside job', `Play a world of ${ROOMS_TO_BUILD} rooms or more from its workshop, and win it by hand from the start.`],
});
