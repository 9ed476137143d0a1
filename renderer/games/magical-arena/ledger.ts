import { lazy } from 'react';
import { counted, tryText } from '../../core/words';
import { documentOf } from '../../platform/documents';
import type { Ledger } from '../../ui/ledger';
import { fighterOn } from './ascent/daily';
import { isWin } from './ascent/progress';
import { FIGHTERS } from './content/fighters';
import { FLOORS } from './content/tower';
import { TROPHIES } from './content/trophies';
import { ARENA } from './contract';
import { dailyClimbs } from './days';
import { storedArena } from './documents';
import { starsInAll } from './rules/gauntlet';
import { pictureOf } from './screens/art';
import { trophiesProvedBy } from './session/trophies';

const ledger: Ledger = {
  trophies: TROPHIES.all,
  records: storedArena,
  provedTrophies: () => trophiesProvedBy(storedArena.value, dailyClimbs.value.won),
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
    pictureOn: (day) => pictureOf(FIGHTERS[fighterOn(day)].figure),
    briefOn: (day) => `${FIGHTERS[fighterOn(day)].name} climbs the tower. How high, and how fast?`,
    resultOn(day) {
      const result = dailyClimbs.value.results[day];
      if (!result) return undefined;
      const { best, onTry } = result;
      const height = `${best.fightsWon} of ${FLOORS.length} floors in ${counted(best.rounds, 'round')}`;
      return { isWon: isWin(best), text: `${height}, ${tryText(onTry)}` };
    },
    history: dailyClimbs,
    isUnderWayOn: (day) => dailyClimbs.attemptOn(day).value !== null,
    Screen: lazy(() => import('./ascent-screens/daily-climb')),
  },
};

export default ledger;
