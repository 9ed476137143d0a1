import { lazy } from 'react';
import picture from '../../../assets/art/dragon-boom/dragon-watching.svg';
import { weekdayOf } from '../../core/days';
import { sum } from '../../core/lists';
import { daysOf } from '../../platform/days';
import { documentOf } from '../../platform/documents';
import type { Ledger } from '../../ui/ledger';
import { TROPHIES } from './content/trophies';
import { DAILY_BOARDS, PROGRESS } from './contract';
import { dailyBoards } from './days';
import { storedProgress } from './documents';
import { dailyBoard } from './rules/daily';
import { longestStreakOf } from './rules/progress';
import { ROAD, starsOn } from './rules/road';
import { trophiesProvedBy } from './rules/trophies';

const ledger: Ledger = {
  trophies: TROPHIES.all,
  records: storedProgress,
  provedTrophies: () => trophiesProvedBy(storedProgress.value, dailyBoards.value),
  async standingsOf(player) {
    const [progress, days] = await Promise.all([documentOf(player, PROGRESS), daysOf(player, DAILY_BOARDS)]);
    const { road, records } = progress;
    const levels = Object.values(records).flatMap((byLevel) => Object.values(byLevel));
    return [
      ['Stars on the road', starsOn(road, ROAD)],
      ['Timed rounds won', sum(levels.map(({ wins }) => wins))],
      ['Longest daily streak', longestStreakOf(progress, days)],
    ];
  },
  daily: {
    title: 'Daily board',
    pictureOn: () => picture,
    briefOn: (day) => `Hardness ${weekdayOf(day) + 1} of 7, with no clock. Par is ${dailyBoard(day).par}.`,
    resultOn(day) {
      const stars = dailyBoards.value.results[day]?.best.stars;
      return stars === undefined ? undefined : { isWon: true, text: `Cleared, with ${stars} of 3 stars` };
    },
    history: dailyBoards,
    isUnderWayOn: (day) => Boolean(dailyBoards.attemptOn(day).value?.shots.length),
    Screen: lazy(() => import('./screens/from-the-calendar')),
  },
};

export default ledger;
