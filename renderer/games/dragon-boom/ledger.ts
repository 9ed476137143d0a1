import { sum } from '../../core/lists';
import { daysOf } from '../../platform/days';
import { documentOf } from '../../platform/documents';
import type { Ledger } from '../../ui/ledger';
import { TROPHIES } from './common/content/trophies';
import { DAILY_BOARDS, PROGRESS } from './contract';
import { storedProgress } from './documents';
import { dailyPuzzle } from './modes/daily-board/daily';
import { dailyBoards } from './modes/daily-board/documents';
import { longestStreakOf } from './modes/daily-board/rules/daily';
import { ROAD, riddlesAnswered, starsOn } from './modes/lantern-road/rules/road';
import { trophiesProvedBy } from './trophies';

const ledger: Ledger = {
  trophies: TROPHIES.all,
  records: [storedProgress],
  provedTrophies: () => trophiesProvedBy(storedProgress.value, dailyBoards.value),
  async standingsOf(player) {
    const [progress, days] = await Promise.all([documentOf(player, PROGRESS), daysOf(player, DAILY_BOARDS)]);
    const { road, records } = progress;
    const levels = Object.values(records).flatMap((byLevel) => Object.values(byLevel));
    return [
      ['Stars on the road', starsOn(road, ROAD)],
      ['Riddles answered', riddlesAnswered(road)],
      ['Timed rounds won', sum(levels.map(({ wins }) => wins))],
      ['Longest daily streak', longestStreakOf(progress, days)],
    ];
  },
  daily: dailyPuzzle,
};

export default ledger;
