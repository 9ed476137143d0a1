import { useMemo, useState } from 'react';
import { useJob } from '../../../../platform/jobs';
import { useObserved } from '../../../../platform/observable';
import { isInView } from '../../../../platform/visibility';
import { type Duel, plottedTurns } from '../rules/duel';
import { isOrdinary, type Odds, oddsOf, type Standing } from '../rules/odds';
import { oddsJob } from '../workers/jobs';

/** At once for ordinary fighters; for large ones, undefined until a worker has them, and null if it fails. */
export function useOdds(standing: Standing | null): Odds | null | undefined {
  const quick = useMemo(() => (standing && isOrdinary(standing) ? oddsOf(standing) : undefined), [standing]);
  const slow = useJob(
    oddsJob,
    useMemo(() => (standing && !quick ? [standing] : null), [standing, quick]),
  );
  return slow.retry ? null : (quick ?? slow.output?.[0]);
}

export interface OddsSoFar {
  /** The plotted turns, in order, with Player A's chance where it has been worked out. */
  points: { turn: number; chance: number | null }[];
  now: Odds | undefined;
}

/** Large fighters' points come a few at a time, so that the graph is seen filling in. */
const SLOW_BATCH = 4;

/** The odds through a duel. Missing points are worked out in the background, the newest first, while they can be seen. */
export function useOddsSoFar(duel: Duel, turns: number): OddsSoFar {
  const [known] = useState(() => new Map<number, Odds>());
  const [batch, setBatch] = useState<{ turns: number[]; standings: Standing[] } | null>(null);
  const { output: answers } = useJob(oddsJob, useObserved(isInView) ? (batch?.standings ?? null) : null);

  const standing = duel.standingAfter(turns);
  if (!known.has(turns) && (isOrdinary(standing) || turns === duel.length)) known.set(turns, oddsOf(standing));
  for (const [place, odds] of answers?.entries() ?? []) known.set(batch?.turns[place] ?? 0, odds);

  const plotted = plottedTurns(turns);
  if (!batch || answers) {
    const missing = plotted.filter((turn) => !known.has(turn)).reverse();
    const next = isOrdinary(duel.standingAfter(0)) ? missing : missing.slice(0, known.has(turns) ? SLOW_BATCH : 1);
    if (batch || next.length > 0)
      setBatch(next.length > 0 ? { turns: next, standings: next.map((turn) => duel.standingAfter(turn)) } : null);
  }

  const points = plotted.map((turn) => {
    const odds = known.get(turn);
    return { turn, chance: odds ? odds.a + odds.draw / 2 : null };
  });
  return { points, now: known.get(turns) };
}
