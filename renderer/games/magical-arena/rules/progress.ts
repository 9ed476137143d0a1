import type { Duel } from './duel';
import type { ArenaDocument } from './stored';

export type Progress = Pick<ArenaDocument, 'unfinished' | 'championsBeaten' | 'duelsFought'>;

/** Closes the unfinished bout. With none, the result has been counted already. */
export function afterBout(progress: Progress, result: Duel['result']): Progress {
  if (!progress.unfinished) return progress;
  const { champion } = progress.unfinished.bout;
  const beaten = champion !== null && result === 'a' ? champion + 1 : 0;
  return {
    unfinished: null,
    championsBeaten: Math.max(progress.championsBeaten, beaten),
    duelsFought: progress.duelsFought + 1,
  };
}
