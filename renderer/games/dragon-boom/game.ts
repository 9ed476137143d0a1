import { lazy } from 'react';
import door from '../../../assets/art/doors/dragon-boom.svg?baked=png';
import { documentOf } from '../../platform/documents';
import { pagePlayer } from '../../platform/players';
import { clockText } from '../../ui/format';
import type { Game } from '../../ui/game';
import { storedLives, storedProgress, watchTheLockout } from './documents';
import { entrancesOf, entrancesToShelf } from './door';
import { FRESH_SHELF } from './fresh';
import { waitMsOf } from './modes/timed/rules/lives';
import { remarksOn } from './remarks';

export const dragonBoom: Game = {
  id: 'dragon-boom',
  title: 'Dragon Boom',
  door,
  theme: 'festival',
  documents: [storedProgress, storedLives],
  entrances() {
    const lives = storedLives.value;
    return entrancesOf(storedProgress.value, lives.left === 0 ? clockText(waitMsOf(lives)) : null);
  },
  findEntrances: async () => entrancesToShelf(await documentOf(pagePlayer(), FRESH_SHELF)),
  remarks: () => remarksOn(storedProgress.value, storedLives.value.left === 0),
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
