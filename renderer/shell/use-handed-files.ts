import { useEffect, useEffectEvent } from 'react';
import { ask, listen, pathOf } from '../platform/bridge';
import { mention } from '../platform/toasts';
import type { Game } from '../ui/game';
import { GAMES } from './games';

/** Passes a file that is dropped or double-clicked to the game that opens such things. It never interrupts another game. */
export function useHandedFiles(game: Game | undefined, enter: (game: Game) => void): void {
  const taker = (game ? [game] : GAMES).find(({ takeFile }) => takeFile);
  const hand = useEffectEvent((path: string | null, how: 'dropped' | 'launched'): void => {
    if (!taker || !path) return;
    taker.takeFile?.(path, how);
    enter(taker);
  });
  const canTake = taker !== undefined;

  useEffect(() => {
    const fetch = (): void => void ask('takeHandedFile').then((path) => hand(path, 'launched'));
    if (canTake) fetch();
    return listen('handedFile', canTake ? fetch : () => mention('That world will open when you go back to the hall.'));
  }, [canTake]);

  useEffect(() => {
    const onDrop = (event: DragEvent): void => {
      const [dropped] = event.dataTransfer?.files ?? [];
      if (!dropped || event.defaultPrevented) return;
      event.preventDefault();
      hand(pathOf(dropped), 'dropped');
    };
    const listening = new AbortController();
    window.addEventListener('dragover', (event) => event.preventDefault(), listening);
    window.addEventListener('drop', onDrop, listening);
    return () => listening.abort();
  }, []);
}
