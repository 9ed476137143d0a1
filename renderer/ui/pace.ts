import { useEffect, useEffectEvent } from 'react';
import { isInView } from '../platform/visibility';
import { dialogIsOpen } from './input/keys';

export const SPEEDS = [
  ['slow', 'Slow'],
  ['normal', 'Normal'],
  ['fast', 'Fast'],
] as const;

const LOOK_AGAIN_MS = 500;

/** Calls `advance` once for each `step`, after a pause; never for a null step, and never while nobody can watch. */
export function usePace(step: unknown, pauseMs: number, advance: () => void): void {
  const onTime = useEffectEvent(advance);
  useEffect(() => {
    if (step === null) return undefined;
    const ring = (): void => {
      if (!isInView.value || dialogIsOpen()) timer = setTimeout(ring, LOOK_AGAIN_MS);
      else onTime();
    };
    let timer = setTimeout(ring, pauseMs);
    return () => clearTimeout(timer);
  }, [step, pauseMs]);
}
