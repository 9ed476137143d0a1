import { counted } from '../../../../core/words';
import { IDEAS } from './content/ideas';
import type { Riddle } from './rules/riddles';
import type { RoadBoard } from './rules/road';

export const LOCKED = 'Clear an earlier board to open this one';

export const tipFor = ({ chapter, stop, par }: RoadBoard): string =>
  chapter.tips[stop] ?? `Clear it in ${par} shots for three stars.`;

export const RIDDLE_TIP = 'It can be done, and it takes every dart. The title is a clue.';

export const ideaOf = ({ ideas }: Riddle): string => ideas.map((idea) => IDEAS[idea]).join(' ');

export function lockOn({ rewards, fork, chapter }: Riddle): string {
  if (!rewards) return `Clear board ${fork.number} to open this riddle`;
  return `Clear every board of ${rewards === 'road' ? 'the road' : chapter.title} to open this riddle`;
}

export const rewardText = (riddles: Riddle[]): string =>
  `Your reward: ${riddles.length === 1 ? 'a new riddle' : counted(riddles.length, 'new riddle')}`;

export const ROAD_FAREWELL = 'From the fair to my own doorstep, and not one lantern dark. I have kept my best for you.';

export const ROAD_HELP = {
  name: 'The Lantern Road',
  text: 'Puzzles with no clock and no lives. Three boards are open at a time, and the eggs are riddles. If you are stuck, “Show the solution” lets you pass, with no stars.',
};

export const RIDDLE_HELP = {
  name: 'The Dragon’s Riddles',
  text: 'Each has a trick, and without it one balloon is left. The title is a clue, the first hint names the trick, and later hints give shots.',
};

export const ALL_LIT = 'Every lantern is lit!';

export const litText = (place: string | null): string => `${place ?? 'The whole road'} is lit!`;
