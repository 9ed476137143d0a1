import { useEffect, useEffectEvent, useRef } from 'react';
import { ask, listen, pathOf } from '../platform/bridge';
import { mention } from '../platform/toasts';
import type { Game } from '../ui/game';
import { GAMES } from './games';

const askToWait = (): void => mention('That world will open when you go back to the hall.');

/** Passes a file that is dropped or double-clicked to the game that opens such things. It never interrupts another game. */
export function useHandedFiles(game: Game | undefined, enter: (game: Game) => void): void {
  const taker = (game ? [game] : GAMES).find(({ takeFile }) => takeFile);
  const hand = useEffectEvent((path: string, how: 'dropped' | 'launched'): void => {
    if (!taker || !path) return;
    taker.takeFile?.(path, how);
    enter(taker);
  });
  const canTake = taker !== undefined;

  // Main forgets a file once it has answered, and another game can open while the answer is on its way.
  const lateFiles = useRef<string[]>([]);
  const receive = useEffectEvent((path: string): void => {
    if (canTake) return hand(path, 'launched');
    lateFiles.current.push(path);
    askToWait();
  });

  useEffect(() => {
    const fetch = async (): Promise<void> => {
      const path = lateFiles.current.shift() ?? (await ask('takeHandedFile'));
      if (path) receive(path);
    };
    if (canTake) void fetch();
    return listen('handedFile', canTake ? fetch : askToWait);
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
