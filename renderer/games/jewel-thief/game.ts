import { lazy } from 'react';
import door from '../../../assets/art/doors/jewel-thief.svg?baked=png';
import { useObserved } from '../../platform/observable';
import type { Game } from '../../ui/game';
import { handedPath, storedNightWork, storedProgress } from './documents';
import { unfinishedJob } from './night-work/schema';
import { whereaboutsText } from './rules/progress/progress';

export const jewelThief: Game = {
  id: 'jewel-thief',
  title: 'Master Jewel Thief',
  door,
  theme: 'caper',
  useLeftOff() {
    const { leftOff } = useObserved(storedProgress);
    const attempt = unfinishedJob(useObserved(storedNightWork));
    return leftOff ? whereaboutsText(leftOff) : attempt ? `Continue: ${attempt.job.title}` : 'A heist, told in words';
  },
  takeFile(path, how) {
    handedPath.value = { path, how };
  },
  loadLedger: () => import('./ledger'),
  Screen: lazy(() => import('./screens/jewel-thief')),
  HowToPlay: lazy(() => import('./screens/how-to-play')),
  Records: lazy(() => import('./screens/records')),
};
