import { useEffect, useEffectEvent } from 'react';
import { listen } from './bridge';

const interruptions = new EventTarget();

/** Says that something has come between the player and the game. */
export function interrupt(): void {
  interruptions.dispatchEvent(new Event('interruption'));
}

listen('attention', (held) => held || interrupt());

/** Runs when the window loses the focus, is minimised, or is covered by help or settings. */
export function useInterruption(handler: () => void): void {
  const handle = useEffectEvent(handler);
  useEffect(() => {
    const listener = (): void => handle();
    interruptions.addEventListener('interruption', listener);
    return () => interruptions.removeEventListener('interruption', listener);
  }, []);
}
