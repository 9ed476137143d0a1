import { playOut } from '../../../../../core/play-out';
import { Random } from '../../../../../core/random';
import { ascentMode } from '../mode';
import type { Run, Start } from '../schema';
import type { Policy } from './habits';

/** Every moment of a run that a policy plays, from the first to the last. */
export function playedOut(start: Start, policy: Policy): Run[] {
  const random = Random.fromSeed(start.seed);
  const moments: Run[] = [];
  const { run: last } = playOut(ascentMode, ascentMode.start(start), {
    choose: ({ run }) => policy(run, random),
    onMove: (_, { run }) => moments.push(run),
  });
  return [...moments, last];
}
