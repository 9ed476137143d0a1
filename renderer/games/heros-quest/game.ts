import { lazy } from 'react';
import door from '../../../assets/art/doors/heros-quest.svg?baked=png';
import { useObserved } from '../../platform/observable';
import type { Game } from '../../ui/game';
import { storedQuest } from './documents';

export const herosQuest: Game = {
  id: 'heros-quest',
  title: 'Hero’s Quest',
  door,
  theme: 'quest',
  useLeftOff() {
    const { match, journeys } = useObserved(storedQuest);
    if (journeys.current && !match) return 'Continue the Quest';
    return match ? `Continue: move ${match.moves.length + 1}` : 'Three heroes, one victor';
  },
  loadLedger: () => import('./ledger'),
  Screen: lazy(() => import('./screens/heros-quest')),
  HowToPlay: lazy(() => import('./screens/how-to-play')),
  Records: lazy(() => import('./screens/records')),
};
