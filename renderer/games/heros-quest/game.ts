import { lazy } from 'react';
import door from '../../../assets/art/doors/heros-quest.svg?baked=png';
import type { Game } from '../../ui/game';
import { storedQuest } from './documents';
import { entrancesOf } from './door';
import { remarksOn } from './remarks';

export const herosQuest: Game = {
  id: 'heros-quest',
  title: 'Hero’s Quest',
  door,
  theme: 'quest',
  documents: [storedQuest],
  entrances: () => entrancesOf(storedQuest.value),
  remarks: () => remarksOn(storedQuest.value),
  loadLedger: () => import('./ledger'),
  Screen: lazy(() => import('./screens/heros-quest')),
  HowToPlay: lazy(() => import('./screens/how-to-play')),
  Records: lazy(() => import('./screens/records')),
};
