import { trophyTable } from '../../../../core/trophies';

export const LONG_CHAIN = 5;
export const MASTERPIECE_PAR = 5;
export const WHISKER_SECONDS = 2;

// biome-ignore format: a table.
export const TROPHIES = trophyTable({
  lantern: ['Festival lantern', 'First light', 'Earn a star on the Lantern Road.'],
  pearls: ['String of pearls', 'All in a row', `Burst ${LONG_CHAIN} balloons in one chain.`],
  'cats-eye': ['Cat’s-eye brooch', 'By a whisker', `Win a timed round in its last ${WHISKER_SECONDS} seconds.`],
  hourglass: ['Hourglass', 'Cool head', 'Clear a Hard board against the clock.'],
  dart: ['Golden dart', 'Not one wasted', 'Earn three stars on Easy, Medium and Hard.'],
  mirror: ['Silver mirror', 'Round two corners', 'Burst a balloon with a shot that turns at two mirrors.'],
  firecracker: ['Jewelled firecracker', 'Chain reaction', 'Set off one firecracker with another.'],
  egg: ['Jade egg', 'Sunday best', 'Earn three stars on a Sunday’s daily board.'],
  tiara: ['Tiara of stars', 'A bright chapter', 'Earn three stars on every board of a chapter.'],
  statuette: ['Jade dragon', 'The road’s end', 'Earn a star on the last board of Dragon’s Peak.'],
  'puzzle-box': ['Lacquer puzzle box', 'Riddle me this', 'Answer every one of the Dragon’s Riddles.'],
  brush: ['Jade brush', 'Masterpiece', `Design and clear a board of par ${MASTERPIECE_PAR} or more, with one way to win and nothing spare.`],
});
