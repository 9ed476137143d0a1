import { sum } from '../../core/lists';
import { newsOf, type Remark, sayingIf } from '../../core/remarks';
import { counted } from '../../core/words';
import type { QuestDocument } from './schema';

export function remarksOn({ journeys: { played, won, current }, results }: QuestDocument): Remark[] {
  const matches = sum(results.map((result) => result.won));
  return [
    ...newsOf('quests-won', won, [
      'Keeper of the beacon! And your friends are nearly speaking to you again.',
      `That is ${counted(won, 'time')} you have lit the beacon. Somebody keeps blowing it out. I could not say who.`,
    ]),
    ...newsOf('quests-lost', played - won, [
      'So the beacon is not yours. Never mind: the ballad is much better this way.',
      'Another Quest cut short. The monsters do say what they are going to do, you know.',
      'Heroes are like crumpets. There will be three more along directly.',
    ]),
    ...newsOf('matches-won', matches, [
      'Last one standing in the glade. It is a lovely spot, once it has been tidied.',
      `${counted(matches, 'match', 'matches')} won. The other two put it down to the dice.`,
    ]),
    ...sayingIf(current !== null, 'quest-waits', [
      'You have left three heroes standing in a road. They are being very good about it.',
      'Your Quest is where you left it. The Barbarian has started on the sandwiches.',
    ]),
    ...sayingIf(played === 0, 'try-quest', [
      'Three heroes are setting out with one torch between them. I should go along, if only to watch.',
      'The Quest is nine fights as friends and one as rivals. Most families manage fewer.',
    ]),
    ...sayingIf(true, 'quest-advice', [
      'Be kind to your companions on the Quest. They remember, and they are armed.',
      'A match seats three at one keyboard. Choose people whom you can spare.',
    ]),
  ];
}
