import { useEffect, useMemo, useState } from 'react';
import { useEvents } from '../../../../platform/host';
import { useJob } from '../../../../platform/jobs';
import type { Darts } from '../darts';
import type { PuzzleState } from '../mode';
import type { Board } from '../rules/board-parts';
import type { Play } from '../scene/play';
import type { Coaching } from '../text';
import { solverJob } from '../workers/jobs';

interface Coach extends Coaching {
  /** The idea, once it has been asked for. */
  knownIdea: string | undefined;
  askForHint(): void;
  toggleDemonstration(): void;
}

const AIM_AFTER_MS = 450;
const FIRE_AFTER_MS = 900;

/** The solver's help on a board with no clock: par, hints, and the solution played out. An `idea` is the first hint. */
export function useCoach(
  { start, shots, boardsSoFar }: PuzzleState,
  darts: Darts,
  play: Play,
  { showMe, idea }: { showMe: boolean; idea: string | undefined },
): Coach {
  const [ideaIs, setIdeaIs] = useState<'untold' | 'on-show' | 'told'>(idea ? 'untold' : 'told');
  const [asked, setAsked] = useState<Board[] | null>(null);
  const [demonstrating, setDemonstrating] = useState(showMe);
  const par = useJob(
    solverJob,
    useMemo(() => [start], [start]),
  );
  const hint = useJob(solverJob, asked);
  const solution = par.output === null ? null : par.output?.solution;

  useEvents(darts, ({ type }) => {
    if (type === 'fired' || type === 'landed' || type === 'rewound') {
      setAsked(null);
      if (ideaIs === 'on-show') setIdeaIs('told');
    }
    if (type === 'ended' || type === 'rewound') setDemonstrating(false);
  });

  const nextShown = demonstrating ? solution?.[shots.length] : undefined;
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
    nudge: ideaIs === 'on-show' ? idea : undefined,
    knownIdea: ideaIs === 'untold' ? undefined : idea,
    isThinking: asked !== null && hint.output === undefined && !hint.retry,
    demonstrating: demonstrating && !par.retry,
    askForHint() {
      setIdeaIs(ideaIs === 'untold' ? 'on-show' : 'told');
      if (ideaIs === 'untold') return;
      setAsked(boardsSoFar);
      hint.retry?.();
      par.retry?.();
    },
    toggleDemonstration() {
      if (!demonstrating) darts.rewind({ type: 'restart' });
      setDemonstrating(!demonstrating);
    },
  };
}
