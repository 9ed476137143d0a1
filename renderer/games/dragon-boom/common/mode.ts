import { History } from '../../../core/history';
import type { Mode, Outcome } from '../../../core/mode';
import type { Landing } from './rules/board';
import { burstBy, isCleared, isStuck, type Shot, shoot, usefulShots } from './rules/board';
import { boardOf, encodeBoard } from './rules/board-code';
import type { Board } from './rules/board-parts';
import type { Slot } from './rules/ring';
import { slotName } from './rules/ring';
import { starsFor } from './rules/solver';
import type { PuzzleSnapshot } from './schema';
import { boardAsText } from './view';

/** One moment of a board with no clock. */
export interface PuzzleState {
  start: Board;
  board: Board;
  /** The shot that led here. */
  shot: Shot | null;
  shots: Slot[];
  /** From the present back to the start, for the solver to search. */
  boardsSoFar: Board[];
  outcome: Outcome;
  /** Whether "Show the solution" has had a hand in this attempt. */
  shown: boolean;
}

export interface Puzzling {
  setup: Board;
  state: PuzzleState;
  snapshot: PuzzleSnapshot;
  /** `isShown` marks a shot that "Show the solution" fires. */
  move: { type: 'fire'; slot: Slot; isShown?: boolean };
  event: { before: Board; shot: Shot };
  seat: 'player';
}

/** Null until the board is cleared. */
export function starsEarned({ outcome, shots, shown }: PuzzleState, par: number): number | null {
  if (outcome !== 'won') return null;
  return shown ? 0 : starsFor(shots.length, par);
}

function outcomeOf(board: Board, shot: Shot | null): Outcome {
  if (shot?.kind === 'mismatch' || isStuck(board)) return 'lost';
  return isCleared(board) ? 'won' : 'playing';
}

function after(before: PuzzleState, { board, shot }: Landing, isShown: boolean): PuzzleState {
  return {
    start: before.start,
    board,
    shot,
    shots: [...before.shots, shot.slot],
    boardsSoFar: [board, ...before.boardsSoFar],
    outcome: outcomeOf(board, shot),
    shown: before.shown || isShown,
  };
}

/** A board with no time limit, on which every shot can be taken back: Practice, the road's boards and the daily one. */
export const puzzleMode: Mode<Puzzling> = {
  start: (board) => ({
    start: board,
    board,
    shot: null,
    shots: [],
    boardsSoFar: [board],
    outcome: outcomeOf(board, null),
    shown: false,
  }),
  turnOf: ({ outcome }) => (outcome === 'playing' ? 'player' : null),
  movesOf: ({ board, outcome }) =>
    outcome === 'playing' ? board.darts.flatMap((dart, slot) => (dart ? { type: 'fire', slot } : [])) : [],
  moveText: ({ slot }, { board }) => slotName(board.size, slot),
  play(state, { slot, isShown = false }) {
    const landing = shoot(state.board, slot);
    if (!landing) throw new Error('An empty slot was fired');
    return { state: after(state, landing, isShown), events: [{ before: state.board, shot: landing.shot }] };
  },
  outcomeFor: ({ outcome }) => outcome,
  viewFor({ board, shots, outcome }) {
    const useful = outcome === 'playing' ? usefulShots(board) : [];
    const bursts = useful.map(({ shot }) => [slotName(board.size, shot.slot), burstBy(shot).length]);
    return { ...boardAsText(board), shots: shots.length, bursts: Object.fromEntries(bursts) };
  },

  allowsUndo: () => true,
  snapshotOf: ({ present: { start, shots }, furthest }) => ({
    code: encodeBoard(start),
    shots,
    undone: furthest.shots.slice(shots.length),
    shown: furthest.shown,
  }),
  restore({ code, shots, undone, shown }) {
    let history = History.of(puzzleMode.start(boardOf(code)));
    for (const slot of [...shots, ...undone]) {
      const landing = history.present.outcome === 'playing' && shoot(history.present.board, slot);
      if (!landing) break;
      history = history.after(after(history.present, landing, shown));
    }
    // Version 2 stored a dart as it was fired. One that would have won is left for the host to redo, which counts the win.
    while (history.present.shots.length > shots.length || history.present.outcome === 'won') {
      const earlier = history.undone();
      if (!earlier) break;
      history = earlier;
    }
    return history;
  },
};
