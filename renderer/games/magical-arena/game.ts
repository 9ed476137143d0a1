import { lazy } from 'react';
import door from '../../../assets/art/doors/magical-arena.svg?baked=png';
import type { Game } from '../../ui/game';
import { storedArena } from './documents';
import { entrancesOf } from './door';
import { remarksOn } from './remarks';

export const magicalArena: Game = {
  id: 'magical-arena',
  title: 'Magical Arena',
  door,
  theme: 'arena',
  documents: [storedArena],
  entrances: () => entrancesOf(storedArena.value),
  remarks: () => remarksOn(storedArena.value),
  loadLedger: () => import('./ledger'),
  Screen: lazy(() => import('./screens/magical-arena')),
  HowToPlay: lazy(() => import('./screens/how-to-play')),
  Records: lazy(() => import('./screens/records')),
};
