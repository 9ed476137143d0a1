import { lazy } from 'react';
import door from '../../../assets/art/doors/dragon-boom.svg?baked=png';
import { counted } from '../../core/words';
import { useStored } from '../../platform/documents';
import { clockText } from '../../ui/format';
import type { Game } from '../../ui/game';
import { LEVELS } from './content/levels';
import { storedProgress, useLives } from './documents';

export const dragonBoom: Game = {
  id: 'dragon-boom',
  title: 'Dragon Boom',
  door,
  useLeftOff() {
    const { knowsTheRule, lastLevel } = useStored(storedProgress);
    const { left, waitMs } = useLives();
    if (left === 0) return `Lives return in ${clockText(waitMs)}`;
    return knowsTheRule
      ? `${LEVELS[lastLevel].title}, with ${counted(left, 'life', 'lives')}`
      : 'Darts against the clock';
  },
  Screen: lazy(() => import('./screens/dragon-boom')),
  HowToPlay: lazy(() => import('./screens/how-to-play')),
  Records: lazy(() => import('./screens/records')),
};
