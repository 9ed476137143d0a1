import { newsOf, type Remark, sayingIf } from '../../core/remarks';
import { counted } from '../../core/words';
import type { ArenaDocument } from './schema';

export function remarksOn({ ascent, championsBeaten, duelsFought }: ArenaDocument): Remark[] {
  const { runs, wins, climb, summaries } = ascent;
  const fall = summaries.find(({ lostTo, day }) => lostTo !== null && day === undefined);
  const floor = (fall?.fightsWon ?? 0) + 1;
  return [
    ...newsOf('climbs-won', wins, [
      'The top of the tower, and by the stairs! I have only ever arrived from above.',
      `${counted(wins, 'time')} to the top. They are thinking of adding a floor.`,
    ]),
    ...newsOf('falls', fall && `${fall.seed} ${floor}`, [
      `Floor ${floor}. It is the dice, of course. It is always the dice.`,
      `You fell on floor ${floor}. I thought that you bounced very well.`,
      `Floor ${floor}, this time. The tower is not going anywhere. That is rather its point.`,
    ]),
    ...newsOf('gauntlet', championsBeaten, [
      `${counted(championsBeaten, 'champion')} of the Gauntlet beaten, and by arithmetic. They do so hate that.`,
      'Another champion down. He tells me that he was about to retire anyway.',
    ]),
    ...newsOf('duels', duelsFought, [
      'I watched your duel. I had a small sum on the other one, whichever it was.',
      `${counted(duelsFought, 'duel')} fought, and honour is said to be nearly satisfied.`,
    ]),
    ...sayingIf(climb !== null, 'climb-waits', [
      `Somebody is waiting for you on floor ${(climb?.run.floor ?? 0) + 1} of the tower. I said that you had popped out.`,
      'Your climb is keeping. Nobody has touched the dice, though I did breathe on them.',
    ]),
    ...sayingIf(runs === 0, 'try-ascent', [
      'In the tower you roll first and decide afterwards. I have run my life on that principle.',
      'The last door has ten floors behind it, and somebody disagreeable on each.',
    ]),
    ...sayingIf(championsBeaten === 0, 'try-gauntlet', [
      'Every champion of the Gauntlet has a weakness. Mine is being asked what they are.',
    ]),
    ...sayingIf(true, 'arena-advice', [
      'Keep a good die back for the third exchange. It is where the tower keeps its manners.',
      'Try the tower as another fighter. The Trickster cheats, but only within the rules.',
    ]),
  ];
}
