import { useState } from 'react';
import { usePace } from '../../../../../../ui/pace';
import { EXCHANGE_MS } from '../../../../common/screens/figure';
import type { Placing } from '../../rules/tower-fight';

interface Commit {
  /** While committed exchanges are still to be acted out. */
  isPlaying: boolean;
  commit(placings: Placing[]): void;
  /** Plays the rest at once. */
  skip(): void;
}

/** Makes a layout's moves one at a time, so that each blow can be watched. */
export function useCommit(send: (placing: Placing) => void): Commit {
  const [waiting, setWaiting] = useState<Placing[]>([]);
  const commit = ([next, ...rest]: Placing[]): void => {
    setWaiting(rest);
    if (next) send(next);
  };
  usePace(waiting[0] ?? null, EXCHANGE_MS, () => commit(waiting));
  return {
    isPlaying: waiting.length > 0,
    commit,
    skip() {
      setWaiting([]);
      waiting.forEach(send);
    },
  };
}
