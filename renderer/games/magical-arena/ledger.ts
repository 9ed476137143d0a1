import { lazy } from 'react';
import { daysWhere, tryText } from '../../core/days';
import { counted } from '../../core/words';
import { documentOf } from '../../platform/documents';
import type { Ledger } from '../../ui/ledger';
import { dailyStart } from './ascent/daily';
import { isWin } from './ascent/progress';
import { FIGHTERS } from './content/fighters';
import { FLOORS } from './content/tower';
import { TROPHIES } from './content/trophies';
import { ARENA } from './contract';
import { storedArena } from './documents';
import { starsInAll } from './rules/gauntlet';
import { pictureOf } from './screens/art';
import { trophiesProvedBy } from './session/trophies';

const ledger: Ledger = {
  trophies: TROPHIES.all,
  records: storedArena,
  provedTrophies: () => trophiesProvedBy(storedArena.value),
  async standingsOf(player) {
    const progress = await documentOf(player, ARENA);
    return [
      ['Climbs won', progress.ascent.wins],
      ['Ranks won', progress.ascent.ranksWon],
      ['Gauntlet stars', starsInAll(progress)],
    ];
  },
  daily: {
    title: 'Daily Ascent',
    pictureOn: (day) => pictureOf(FIGHTERS[dailyStart(day).fighter].figure),
    briefOn: (day) => `${FIGHTERS[dailyStart(day).fighter].name} climbs the tower. How high, and how fast?`,
    resultOn(day) {
      const result = storedArena.value.days.results[day];
      if (!result) return undefined;
      const { best, onTry } = result;
      const height = `${best.fightsWon} of ${FLOORS.length} floors in ${counted(best.rounds, 'round')}`;
      return { isWon: isWin(best), text: `${height}, ${tryText(onTry)}` };
    },
    daysWon: () => daysWhere(storedArena.value.days, isWin),
    isUnderWayOn: (day) => day in storedArena.value.days.attempts,
    Screen: lazy(() => import('./ascent-screens/daily-climb')),
  },
};

export default ledger;
