import { lazy } from 'react';
import door from '../../../assets/art/doors/magical-arena.svg?baked=png';
import { counted, grouped } from '../../core/words';
import { useObserved } from '../../platform/observable';
import type { Game } from '../../ui/game';
import { storedArena } from './documents';

export const magicalArena: Game = {
  id: 'magical-arena',
  title: 'Magical Arena',
  door,
  theme: 'arena',
  useLeftOff() {
    const { unfinished, championsBeaten, ascent } = useObserved(storedArena);
    if (unfinished) return `Continue: turn ${grouped(unfinished.turnsShown + 1)}`;
    if (ascent.climb) return `Continue: floor ${ascent.climb.run.floor + 1}`;
    return championsBeaten > 0 ? `${counted(championsBeaten, 'champion')} beaten` : 'A duel of dice and odds';
  },
  loadLedger: () => import('./ledger'),
  Screen: lazy(() => import('./screens/magical-arena')),
  HowToPlay: lazy(() => import('./screens/how-to-play')),
  Records: lazy(() => import('./screens/records')),
};
