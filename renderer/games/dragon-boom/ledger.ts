import { lazy } from 'react';
import picture from '../../../assets/art/dragon-boom/dragon-watching.svg';
import { daysWhere, weekdayOf } from '../../core/days';
import { sum } from '../../core/lists';
import { documentOf } from '../../platform/documents';
import type { Ledger } from '../../ui/ledger';
import { TROPHIES } from './content/trophies';
import { PROGRESS } from './contract';
import { storedProgress } from './documents';
import { dailyBoard } from './rules/daily';
import { ROAD, starsOn } from './rules/road';
import { trophiesProvedBy } from './rules/trophies';

const ledger: Ledger = {
  trophies: TROPHIES.all,
  records: storedProgress,
  provedTrophies: () => trophiesProvedBy(storedProgress.value),
  async standingsOf(player) {
    const { road, records, daily } = await documentOf(player, PROGRESS);
    const levels = Object.values(records).flatMap((byLevel) => Object.values(byLevel));
    return [
      ['Stars on the road', starsOn(road, ROAD)],
      ['Timed rounds won', sum(levels.map(({ wins }) => wins))],
      ['Longest daily streak', daily.bestStreak],
    ];
  },
  daily: {
    title: 'Daily board',
    pictureOn: () => picture,
    briefOn: (day) => `Hardness ${weekdayOf(day) + 1} of 7, with no clock. Par is ${dailyBoard(day).par}.`,
    resultOn(day) {
      const stars = storedProgress.value.days.results[day]?.best.stars;
      return stars === undefined ? undefined : { isWon: true, text: `Cleared, with ${stars} of 3 stars` };
    },
    daysWon: () => daysWhere(storedProgress.value.days, () => true),
    isUnderWayOn: (day) => Boolean(storedProgress.value.days.attempts[day]?.shots.length),
    Screen: lazy(() => import('./screens/from-the-calendar')),
  },
};

export default ledger;
