import picture from '../../../../../assets/art/dragon-boom/dragon-watching.svg';
import { dailyChallenge } from '../../../../ui/daily';
import { PUZZLES } from '../../common/hosting';
import { starsEarned } from '../../common/mode';
import { boardOf } from '../../common/rules/board-code';
import { dailyBoards } from './documents';
import { dailyBoard } from './rules/daily';
import { briefText, resultText } from './text';

export const dailyPuzzle = dailyChallenge({
  title: 'Daily board',
  hosting: PUZZLES,
  days: dailyBoards,
  setupOn: (day) => boardOf(dailyBoard(day).code),
  resultOf(end, day) {
    const stars = starsEarned(end, dailyBoard(day).par);
    return stars ? { stars } : null;
  },
  resultText: ({ best }) => resultText(best.stars),
  pictureOn: () => picture,
  briefOn: (day) => briefText(day, dailyBoard(day).par),
  loadScreen: async () => (await import('./screens/daily-board')).DailyBoardScreen,
});
