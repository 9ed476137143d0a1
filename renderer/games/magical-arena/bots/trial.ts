import { Random } from '../../../core/random';
import { afterMove, isOver, newRun } from '../ascent/run';
import type { Run, Start } from '../ascent/stored';
import type { Policy } from './habits';

/** Every moment of a run that a policy plays, from the first to the last. */
export function playedOut(start: Start, policy: Policy): Run[] {
  const random = Random.fromSeed(start.seed);
  let run = newRun(start);
  const moments = [run];
  while (!isOver(run)) {
    run = afterMove(run, policy(run, random));
    moments.push(run);
  }
  return moments;
}
