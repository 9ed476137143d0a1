import { sum } from '../../core/lists';
import { newsOf, type Remark, sayingIf } from '../../core/remarks';
import { counted } from '../../core/words';
import type { HeistId } from './content/heists';
import type { NightWork } from './night-work/schema';
import type { ThiefProgress } from './schema';

export function remarksOn({ bestRuns, leftOff }: ThiefProgress, nightWork: NightWork): Remark[] {
  const { wins, recent, pastCareers, career, single } = nightWork;
  const hasWon = (heist: HeistId): boolean => bestRuns.some(({ world }) => world === heist);
  const jobs = sum(Object.values(wins).map((grade) => grade.jobs));
  const wasSeen = recent[0]?.stars.unseen === false;
  return [
    ...newsOf('retired', pastCareers.length, [
      'Retired, I hear. They all say that. I give it until Thursday.',
      'Retired again? The Yard is running out of clocks to present you with.',
    ]),
    ...newsOf('ruby', Number(hasWon('heist')), ['So that is the Tarry ruby. I knew it when it was only a pressure.']),
    ...newsOf('sapphire', Number(hasWon('second-heist')), [
      'The Blue Peter, and hardly damp. The shipping line is calling it spillage.',
    ]),
    ...newsOf(
      'jobs',
      jobs,
      wasSeen
        ? [
            'You got the goods, and the guard got a good look. I call that a fair exchange.',
            'There is a drawing of you in the evening paper. They have been unkind about the chin.',
          ]
        : [
            'In and out, and nobody the wiser. I have counted my spoons, but only from habit.',
            `${counted(jobs, 'job')} done. The police are said to be looking for a draught.`,
            'Nobody saw a thing. As a keeper of valuables, I am appalled. Do go on.',
          ],
    ),
    ...sayingIf(Boolean(leftOff ?? career?.attempt ?? single), 'theft-waits', [
      'You are still inside somebody else’s building. I thought that you would want to know.',
      'Your burglary is just as you left it. Everyone has agreed not to move.',
    ]),
    ...sayingIf(jobs === 0, 'try-night-work', [
      'There is a job going behind the second door. One guard, and he is thinking about his supper.',
      'I disapprove of burglars, naturally. But Night Work is other people’s things.',
    ]),
    ...sayingIf(!hasWon('heist'), 'try-ruby', [
      'There is a ruby at Tarry House, behind a great many riddles. I mention it as gossip.',
      'If you like a story with your stealing, call at Tarry House. Not at the front.',
    ]),
    ...sayingIf(!hasWon('second-heist'), 'try-sapphire', [
      'The Perpetua sails tonight with a sapphire aboard. It would be a pity if it arrived.',
    ]),
    ...sayingIf(true, 'try-workshop', [
      'You have robbed enough houses to build one. Choose New world, and be unfair to a friend.',
      'The night is young, and somewhere a bank is feeling safe.',
    ]),
  ];
}
