import { useMemo, useState } from 'react';
import { type Job, useJob } from '../../../platform/jobs';
import { type Duel, plottedTurns } from '../rules/duel';
import { isOrdinary, type Odds, oddsOf, type Standing } from '../rules/odds';

const oddsJob: Job<Standing[], Odds[]> = {
  start: () => new Worker(new URL('./odds.worker.ts', import.meta.url), { type: 'module' }),
};

/** At once for ordinary fighters; for large ones, undefined until a worker has them. */
export function useOdds(standing: Standing | null): Odds | undefined {
  const quick = useMemo(() => (standing && isOrdinary(standing) ? oddsOf(standing) : undefined), [standing]);
  const slow = useJob(
    oddsJob,
    useMemo(() => (standing && !quick ? [standing] : null), [standing, quick]),
  );
  return quick ?? slow?.[0];
}

export interface OddsSoFar {
  /** The plotted turns whose odds are known, in order. */
  points: { turn: number; chance: number }[];
  now: Odds | undefined;
}

/** Large fighters' points come a few at a time, so that the graph is seen filling in. */
const SLOW_BATCH = 4;

/** The odds through a duel. Missing points are worked out in the background, the newest first. */
export function useOddsSoFar(duel: Duel, turns: number): OddsSoFar {
  const [known] = useState(() => new Map<number, Odds>());
  const [batch, setBatch] = useState<{ turns: number[]; standings: Standing[] } | null>(null);
  const answers = useJob(oddsJob, batch?.standings ?? null);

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

  const points = plotted.flatMap((turn) => {
    const odds = known.get(turn);
    return odds ? [{ turn, chance: odds.draw === 1 ? 0.5 : odds.a }] : [];
  });
  return { points, now: known.get(turns) };
}
