import { lazy } from 'react';
import door from '../../../assets/art/doors/dragon-boom.svg?baked=png';
import { counted } from '../../core/words';
import { useObserved } from '../../platform/observable';
import { clockText } from '../../ui/format';
import type { Game } from '../../ui/game';
import { LEVELS } from './common/content/levels';
import { storedLives, storedProgress, watchTheLockout } from './documents';
import { waitMsOf } from './modes/timed/rules/lives';

export const dragonBoom: Game = {
  id: 'dragon-boom',
  title: 'Dragon Boom',
  door,
  theme: 'festival',
  useLeftOff() {
    const { knowsTheRule, lastLevel, round, road } = useObserved(storedProgress);
    const lives = useObserved(storedLives);
    if (round) return 'Continue: a paused round';
    if (lives.left === 0) return `Lives return in ${clockText(waitMsOf(lives))}`;
    const cleared = Object.keys(road.stars).length;
    if (cleared > 0) return `${counted(cleared, 'lantern')} lit on the road`;
    return knowsTheRule
      ? `${LEVELS[lastLevel].title}, with ${counted(lives.left, 'life', 'lives')}`
      : 'Darts against the clock';
  },
  start() {
    watchTheLockout();
    if (storedProgress.value.unrated.length > 0)
      void import('./modes/timed/workers/rating').then(({ rateWins }) => rateWins());
  },
  loadLedger: () => import('./ledger'),
  Screen: lazy(() => import('./screens/dragon-boom')),
  HowToPlay: lazy(() => import('./screens/how-to-play')),
  Records: lazy(() => import('./screens/records')),
  Settings: lazy(() => import('./screens/settings')),
};
