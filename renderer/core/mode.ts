import type { History } from './history';

/** The types that one turn-based mode is made of. */
export interface ModeTypes {
  /** What a player chooses before a game begins, with its seed. */
  setup: unknown;
  /** One moment of a game: all that a screen draws. It is never changed. */
  state: object;
  /** What is stored of a game in progress. */
  snapshot: object;
  /** `undo`, `redo` and `restart` are the session's own, so no move has those types. */
  move: { type: string };
  /** What a move brought about. It has no words: those are added from the mode's text. */
  event: unknown;
  /** Who can have a turn. */
  seat: string;
}

export type Outcome = 'playing' | 'won' | 'lost';

/** A turn-based mode's rules. Resuming, daily challenges, undo, `drive` and simulation all work from this alone. */
export interface Mode<T extends ModeTypes> {
  start(setup: T['setup']): T['state'];
  /** Null once the game is over. */
  turnOf(state: T['state']): T['seat'] | null;
  /** None once the game is over. */
  movesOf(state: T['state']): T['move'][];
  /** Tells a move from every other, and is what a script types for it. */
  moveText(move: T['move'], state: T['state']): string;
  /** Takes one of `movesOf(state)`. */
  play(state: T['state'], move: T['move']): { state: T['state']; events: T['event'][] };
  /** The move of a bot or a monster. Null on a person's turn. */
  automaticMove?(state: T['state']): T['move'] | null;
  outcomeFor(state: T['state'], seat: T['seat']): Outcome;
  /** Only what the player in that seat can see. */
  viewFor(state: T['state'], seat: T['seat']): object;

  /** Whether the move that led to a state can be taken back. After one that cannot, a history holds only the present. */
  allowsUndo?(state: T['state']): boolean;
  snapshotOf(history: History<T['state']>): T['snapshot'];
  restore(snapshot: T['snapshot']): History<T['state']>;
}

/** The legal move that a script names by this text. */
export function moveCalled<T extends ModeTypes>(mode: Mode<T>, state: T['state'], text: string): T['move'] | undefined {
  return mode.movesOf(state).find((move) => mode.moveText(move, state) === text);
}
