import { useEffect, useMemo, useState } from 'react';
import { type Host, useEvents } from '../../../platform/host';
import { useJob } from '../../../platform/jobs';
import { useObserved } from '../../../platform/observable';
import type { Board } from '../rules/board';
import type { Slot } from '../rules/ring';
import type { Advice } from '../rules/solver';
import type { Play } from '../scene/play';
import type { PracticeSession } from '../session/practice';
import { solverJob } from '../workers/jobs';

export interface Coach {
  /** The shortest solution: undefined while it is sought, and null if there is none. */
  solution: Slot[] | null | undefined;
  /** Undefined until a hint has been asked for and found. */
  advice: Advice | null | undefined;
  isThinking: boolean;
  demonstrating: boolean;
  askForHint(): void;
  toggleDemonstration(): void;
}

const AIM_AFTER_MS = 450;
const FIRE_AFTER_MS = 900;

/** The solver's help on a board with no clock: par, hints, and the solution played out. */
export function useCoach(host: Host<PracticeSession>, play: Play, showMe: boolean): Coach {
  const { start, shots, boardsSoFar } = useObserved(host);
  const [asked, setAsked] = useState<Board[] | null>(null);
  const [demonstrating, setDemonstrating] = useState(showMe);
  const par = useJob(
    solverJob,
    useMemo(() => [start], [start]),
  );
  const hint = useJob(solverJob, asked);
  const solution = par.output === null ? null : par.output?.solution;

  useEvents(host, ({ type }) => {
    if (type === 'fired' || type === 'landed' || type === 'rewound') setAsked(null);
    if (type === 'ended' || type === 'rewound') setDemonstrating(false);
  });

  const nextShown = demonstrating ? solution?.[shots] : undefined;
  useEffect(() => {
    if (nextShown === undefined) return undefined;
    const timers = [
      setTimeout(() => play.moveAim((aim) => aim.moveTo(nextShown)), AIM_AFTER_MS),
      setTimeout(() => play.fire({ isShown: true }), FIRE_AFTER_MS),
    ];
    return () => timers.forEach(clearTimeout);
  }, [play, nextShown]);

  return {
    solution,
    advice: hint.output,
    isThinking: asked !== null && hint.output === undefined && !hint.retry,
    demonstrating: demonstrating && !par.retry,
    askForHint() {
      setAsked(boardsSoFar);
      hint.retry?.();
      par.retry?.();
    },
    toggleDemonstration() {
      if (!demonstrating) host.send({ type: 'restart' });
      setDemonstrating(!demonstrating);
    },
  };
}
