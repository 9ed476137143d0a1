import { lazy } from 'react';
import door from '../../../assets/art/doors/jewel-thief.svg?baked=png';
import { useStored } from '../../platform/documents';
import type { Game } from '../../ui/game';
import { droppedFolder, storedProgress } from './documents';

export const jewelThief: Game = {
  id: 'jewel-thief',
  title: 'Master Jewel Thief',
  door,
  useLeftOff() {
    const { leftOff } = useStored(storedProgress);
    return leftOff ? `Continue: ${leftOff.roomName}` : 'A heist, told in words';
  },
  takeFolder(path) {
    droppedFolder.value = path;
  },
  Screen: lazy(() => import('./screens/jewel-thief')),
  HowToPlay: lazy(() => import('./screens/how-to-play')),
  Records: lazy(() => import('./screens/records')),
};
