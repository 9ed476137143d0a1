import { lazy } from 'react';
import door from '../../../assets/art/doors/jewel-thief.svg?baked=png';
import { pagePlayer } from '../../platform/players';
import type { Game } from '../../ui/game';
import { ask } from './bridge';
import { handedPath, storedNightWork, storedProgress } from './documents';
import { entrancesOf, entrancesToWorlds } from './door';
import { remarksOn } from './remarks';

export const jewelThief: Game = {
  id: 'jewel-thief',
  title: 'Master Jewel Thief',
  door,
  theme: 'caper',
  documents: [storedProgress, storedNightWork],
  entrances: () => entrancesOf(storedProgress.value, storedNightWork.value),
  async findEntrances() {
    const { leftOff, bestRuns } = storedProgress.value;
    if (!leftOff && bestRuns.length === 0) return [];
    const worlds = await ask('listUnfinished', pagePlayer());
    return entrancesToWorlds(worlds.filter(({ id }) => id !== leftOff?.world));
  },
  remarks: () => remarksOn(storedProgress.value, storedNightWork.value),
  takeFile(path, how) {
    handedPath.value = { path, how };
  },
  loadLedger: () => import('./ledger'),
  Screen: lazy(() => import('./screens/jewel-thief')),
  HowToPlay: lazy(() => import('./screens/how-to-play')),
  Records: lazy(() => import('./screens/records')),
};
