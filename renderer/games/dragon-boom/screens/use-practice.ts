import { useEffect, useMemo, useState } from 'react';
import { History } from '../../../core/history';
import { useJob } from '../../../platform/jobs';
import { type Board, type Shot, shoot } from '../rules/board';
import type { Slot } from '../rules/ring';
import type { Advice } from '../rules/solver';
import { Play } from '../scene/play';
import { useRoundEvents } from './round-events';
import { solverJob, useSolution } from './solver-job';

interface Position {
  board: Board;
  /** The shot that led here. */
  shot: Shot | null;
  shots: number;
}

export interface PracticeSession extends Position {
  play: Play;
  solution: Slot[] | null | undefined;
  /** Undefined until a hint has been asked for and found. */
  advice: Advice | null | undefined;
  demonstrating: boolean;
  undo: (() => void) | undefined;
  redo: (() => void) | undefined;
  restart(): void;
  askForHint(): void;
  toggleDemonstration(): void;
}

const AIM_AFTER_MS = 450;
const FIRE_AFTER_MS = 900;

export function usePractice(start: Board, showMe: boolean): PracticeSession {
  const [beginning] = useState(() => History.of<Position>({ board: start, shot: null, shots: 0 }));
  const [history, setHistory] = useState(beginning);
  const [play, setPlay] = useState(() => new Play(start));
  const [hintedAt, setHintedAt] = useState<History<Position> | null>(null);
  const [demonstrating, setDemonstrating] = useState(showMe);
  const solution = useSolution(start);
  const boards = useMemo(
    () => (hintedAt === history ? history.recent().map(({ board }) => board) : null),
    [hintedAt, history],
  );

  const jumpTo = (next: History<Position>): void => {
    setHistory(next);
    setHintedAt(null);
    setDemonstrating(false);
    setPlay(new Play(next.present.board, Infinity, play.round.aim.slot));
  };

  useRoundEvents(play, (event) => {
    if (event.type === 'ended') setDemonstrating(false);
    if (event.type !== 'landed') return;
    setHistory((before) => {
      const landing = shoot(before.present.board, event.shot.slot);
      return landing ? before.after({ ...landing, shots: before.present.shots + 1 }) : before;
    });
  });

  const nextShown = demonstrating ? solution?.[history.present.shots] : undefined;
  useEffect(() => {
    if (nextShown === undefined) return undefined;
    const timers = [
      setTimeout(() => play.moveAim((aim) => aim.moveTo(nextShown)), AIM_AFTER_MS),
      setTimeout(() => play.fire(), FIRE_AFTER_MS),
    ];
    return () => timers.forEach(clearTimeout);
  }, [play, nextShown]);

  const [undone, redone] = [history.undone(), history.redone()];
  return {
    ...history.present,
    play,
    solution,
    advice: useJob(solverJob, boards),
    demonstrating,
    undo: undone ? () => jumpTo(undone) : undefined,
    redo: redone ? () => jumpTo(redone) : undefined,
    restart: () => jumpTo(beginning),
    askForHint: () => setHintedAt(history),
    toggleDemonstration() {
      if (!demonstrating) jumpTo(beginning);
      setDemonstrating(!demonstrating);
    },
  };
}
