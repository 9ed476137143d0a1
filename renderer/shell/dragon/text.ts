import { newsOf, type Remark, sayingIf } from '../../core/remarks';
import { counted } from '../../core/words';

export const greeting = (isStranger: boolean): Remark[] =>
  sayingIf(isStranger, 'welcome', [
    'Come in, come in. I have eaten. Try the balloons first: everybody likes the balloons.',
  ]);

export const ofTheHoard = (treasures: number): Remark[] =>
  newsOf('hoard', treasures, [
    `That is ${counted(treasures, 'treasure')} on my ledge. You may call it your hoard, if it makes you happy.`,
    `${counted(treasures, 'treasure')}. I was not counting. I merely happen to know.`,
    `${counted(treasures, 'treasure')}, and I have lain on each of them to make sure.`,
    `We have ${counted(treasures, 'treasure')} now. Records will tell you what else I should like.`,
  ]);

/** These hold for anybody. */
export const SMALL_TALK: Remark[] = [
  {
    topic: 'calendar',
    lines: [
      'There are fresh challenges every midnight. I set them myself, instead of sleeping.',
      'Have you looked at the calendar today? It gets so few callers.',
      'A missed day can be made up in the calendar. I once made up the whole of a century.',
    ],
  },
  {
    topic: 'hall',
    lines: [
      'Leave whenever you like. I shall see that nobody touches the pieces.',
      'If you are lost, press F1. It is quicker than asking me, and involves less smoke.',
      'A knight called while you were out. He has left his hat.',
      'Bring a friend: click your name. They get their own hoard, and I get two.',
      'I used to lay waste to things. The hours were dreadful.',
    ],
  },
];
