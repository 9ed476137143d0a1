import { at } from '../../../core/lists';
import type { Session } from '../../../core/session';
import type { PracticeSnapshot } from '../contract';
import { type Board, isCleared, isStuck, type Shot, shoot } from '../rules/board';
import { boardOf, encodeBoard } from '../rules/board-code';
import type { Slot } from '../rules/ring';
import { Round } from '../rules/round';
import { starsFor } from '../rules/solver';
import { type BoomEvent, type ClockIntent, playedOn } from './events';

export type PracticeIntent = ClockIntent | { type: 'undo' | 'redo' | 'restart' };

interface Position {
  board: Board;
  /** The shot that led here. */
  shot: Shot | null;
}

export interface PracticeState extends Position {
  start: Board;
  round: Round;
  /** Those that have landed. */
  shots: number;
  outcome: 'playing' | 'won' | 'lost';
  /** From the present back to the start, for the solver to search. */
  boardsSoFar: Board[];
  /** Whether "Show the solution" has had a hand in this attempt. */
  shown: boolean;
  canUndo: boolean;
  canRedo: boolean;
}

export function newPractice(board: Board): PracticeSnapshot {
  return { code: encodeBoard(board), shots: [], undone: [], shown: false };
}

/** Null until the board is cleared. */
export function starsEarned({ outcome, shots, shown }: PracticeState, par: number): number | null {
  if (outcome !== 'won') return null;
  return shown ? 0 : starsFor(shots, par);
}

function outcomeOf({ board, shot }: Position): PracticeState['outcome'] {
  if (shot?.kind === 'mismatch' || isStuck(board)) return 'lost';
  return isCleared(board) ? 'won' : 'playing';
}

/** The start, and the position after each shot, for as long as the board is neither won nor lost. */
function positionsAfter(start: Board, shots: Slot[]): Position[] {
  const positions: Position[] = [{ board: start, shot: null }];
  for (const slot of shots) {
    const present = at(positions, positions.length - 1);
    const next = outcomeOf(present) === 'playing' && shoot(present.board, slot);
    if (!next) break;
    positions.push(next);
  }
  return positions;
}

/** A board with no time limit, on which every shot can be taken back. */
export class PracticeSession implements Session<PracticeState, PracticeIntent, BoomEvent, PracticeSnapshot> {
  readonly #start: Board;
  /** In the order fired, darts in the air included. */
  #shots: Slot[] = [];
  #landed = 0;
  #undone: Slot[] = [];
  #shown: boolean;
  #round: Round;
  /** Each undo makes a new round, whose own time starts again from nothing. */
  #roundBeganMs = 0;
  #nowMs = 0;

  constructor({ code, shots, undone, shown }: PracticeSnapshot) {
    this.#shown = shown;
    this.#start = boardOf(code);
    this.#round = new Round(this.#start, Infinity, Math.max(0, this.#start.darts.findIndex(Boolean)));
    this.#goTo(shots, undone);
  }

  get state(): PracticeState {
    const positions = positionsAfter(this.#start, this.#shots.slice(0, this.#landed)).reverse();
    const present = at(positions, 0);
    return {
      ...present,
      start: this.#start,
      round: this.#round,
      shots: positions.length - 1,
      outcome: outcomeOf(present),
      boardsSoFar: positions.map(({ board }) => board),
      shown: this.#shown,
      canUndo: this.#shots.length > 0,
      canRedo: this.#undone.length > 0,
    };
  }

  get snapshot(): PracticeSnapshot | null {
    return isCleared(this.#round.board)
      ? null
      : { code: encodeBoard(this.#start), shots: this.#shots, undone: this.#undone, shown: this.#shown };
  }

  send(intent: PracticeIntent): BoomEvent[] {
    const [shots, undone] = [this.#shots, this.#undone];
    switch (intent.type) {
      case 'undo':
        return shots.length > 0 ? this.#goTo(shots.slice(0, -1), [...shots.slice(-1), ...undone]) : [];
      case 'redo':
        return undone.length > 0 ? this.#goTo([...shots, ...undone.slice(0, 1)], undone.slice(1)) : [];
      case 'restart':
        return shots.length > 0 ? this.#goTo([], [...shots, ...undone]) : [];
      default:
        return this.#play(intent);
    }
  }

  #play(intent: ClockIntent): BoomEvent[] {
    if (intent.type === 'fire' && this.state.outcome !== 'playing') return [];
    this.#nowMs = intent.atMs;
    const events = playedOn(this.#round, { ...intent, atMs: intent.atMs - this.#roundBeganMs });
    for (const event of events) {
      if (event.type === 'fired') this.#count(event.slot, 'isShown' in intent && intent.isShown === true);
      if (event.type === 'landed') this.#landed++;
      // Darts still in the air when the board is decided were never shots.
      if (event.type === 'ended') this.#shots = this.#shots.slice(0, this.state.shots);
    }
    return events;
  }

  /** Only a first shot of the player's own begins a new attempt, since Redo can bring back any that were shown. */
  #count(slot: Slot, isShown: boolean): void {
    this.#shown = isShown || (this.#shown && this.#shots.length > 0);
    this.#shots = [...this.#shots, slot];
    this.#undone = [];
  }

  #goTo(shots: Slot[], undone: Slot[]): BoomEvent[] {
    const positions = positionsAfter(this.#start, shots);
    this.#landed = positions.length - 1;
    this.#shots = shots.slice(0, this.#landed);
    this.#undone = undone;
    this.#round = new Round(at(positions, this.#landed).board, Infinity, this.#round.aim.slot);
    this.#roundBeganMs = this.#nowMs;
    return [{ type: 'rewound' }];
  }
}
