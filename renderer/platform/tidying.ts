import { useEffect } from 'react';

const WITHIN_MS = 500;

const chores: (() => void)[] = [];

/** For what is kept only to make a game quicker, and can be made again. */
export function onTidying(letGo: () => void): void {
  chores.push(letGo);
}

/** Returns a function that calls it off. */
function whenIdle(work: () => void): () => void {
  const waiting = requestIdleCallback(work, { timeout: WITHIN_MS });
  return () => cancelIdleCallback(waiting);
}

/** Left to itself, V8 keeps 100 MB of what earlier screens have finished with, and then stops to free it in mid-play. */
const collectGarbage = (): void => void globalThis.gc?.();

/** Between games. Returns a function that calls it off. */
export function tidyUpSoon(): () => void {
  return whenIdle(() => {
    for (const chore of chores) chore();
    collectGarbage();
  });
}

/** For a menu between modes, where nobody feels the pause. */
export function useGarbageCollection(): void {
  useEffect(() => whenIdle(collectGarbage), []);
}
