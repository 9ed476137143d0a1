import { sum } from '../../core/lists';
import { newsOf, type Remark, sayingIf } from '../../core/remarks';
import { counted } from '../../core/words';
import { begunOn, lanternsLit } from './door';
import { ROAD_LENGTH } from './modes/lantern-road/length';
import type { BoomProgress } from './schema';

export function remarksOn({ road, records }: BoomProgress, isLockedOut: boolean): Remark[] {
  const lit = lanternsLit(road);
  const lanterns = counted(lit, 'lantern');
  const riddles = Object.entries(road.stars).filter(([number, stars]) => Number(number) > ROAD_LENGTH && stars).length;
  const wins = sum(Object.values(records).flatMap((levels) => Object.values(levels).map((level) => level.wins)));
  return [
    ...newsOf('road-end', Number(lit === ROAD_LENGTH), [
      'Every lantern lit. They can see it from the moon, and have written to complain.',
    ]),
    ...newsOf('riddles', riddles, [
      `You have answered ${counted(riddles, 'riddle')} of mine. I shall have to think of something else to be smug about.`,
      'Another riddle gone. That one took me forty years to compose, but do not feel badly.',
      `That makes ${counted(riddles, 'riddle')}. The sphinx has asked after you.`,
    ]),
    ...newsOf('lanterns', lit < ROAD_LENGTH ? lit : 0, [
      `${lanterns} lit. I could have done it in one breath, but there would be no road.`,
      `${lanterns}, and not an eyebrow singed. It is not how I was taught.`,
      `I make it ${lanterns}. The moths have asked me to thank you.`,
      `${lanterns} alight, and ${ROAD_LENGTH - lit} in the dark, being brave about it.`,
    ]),
    ...newsOf('timed-wins', wins, [
      'You beat the clock. It has been going round and round about it ever since.',
      `${counted(wins, 'win')} against the clock. I heard the popping from here, and spilt my tea.`,
    ]),
    ...sayingIf(isLockedOut, 'lockout', [
      'Out of lives? It happens to my visitors. The Lantern Road needs none.',
      'Your lives will grow back within the hour. Do a puzzle, and try not to pick at them.',
    ]),
    ...sayingIf(begunOn(road).boards.length > 0, 'board-waits', [
      'You have left a board half burst. The other balloons are trying not to look.',
      'Your darts are where you threw them. I have been walking round.',
    ]),
    ...sayingIf(lit === 0, 'try-road', [
      'The Lantern Road has no clock, and every dart can be taken back. I wish I could say as much.',
      'The first door has balloons behind it. Somebody ought to burst them.',
    ]),
    ...sayingIf(riddles === 0, 'try-riddles', [
      'I keep my riddles on the side paths of the Lantern Road. They are small. So are wasps.',
      'When the road forks, take the fork. I have left a riddle on the end of it.',
    ]),
    ...sayingIf(wins === 0, 'try-timed', ['You think very nicely. Try it against the clock, and see what is left.']),
    ...sayingIf(true, 'try-designer', [
      'Paint a board of your own in the designer, and send it to somebody who has been clever at you.',
      'Three stars on a board means that not one dart was wasted. I do notice.',
    ]),
  ];
}
