import { useEffect } from 'react';
import { range } from '../core/lists';

const WITHIN_MS = 500;
/** A vector drawing is a document of its own, and takes more than one collection to free. */
const COLLECTIONS = 3;

const chores: (() => void)[] = [];

/** For what is kept only to make a game quicker, and can be made again. */
export function onTidying(letGo: () => void): void {
  chores.push(letGo);
}

/** Takes each step in an idle moment of its own. Returns a function that calls off the rest. */
function whenIdle(steps: (() => void)[]): () => void {
  let waiting = 0;
  const wait = ([step, ...later]: typeof steps): void => {
    if (!step) return;
    const take = (): void => {
      step();
      wait(later);
    };
    waiting = requestIdleCallback(take, { timeout: WITHIN_MS });
  };
  wait(steps);
  return () => cancelIdleCallback(waiting);
}

/** As a task of its own: one that a script calls directly leaves the drawings that were last shown. */
const collect = (): void => void globalThis.gc?.({ type: 'major', execution: 'async' });

/** Left to itself, V8 keeps 100 MB of what earlier screens have finished with, and then stops to free it in mid-play. */
const collections = range(COLLECTIONS).map(() => collect);

/** Between games. Returns a function that calls it off. */
export const tidyUpSoon = (): (() => void) => whenIdle([...chores, ...collections]);

/** For a menu between modes, where nobody feels the pause. */
export function useGarbageCollection(): void {
  useEffect(() => whenIdle(collections), []);
}
