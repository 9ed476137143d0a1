import type { Question } from '../../../core/words';
import { counted, listed } from '../../../core/words';
import { type Palette, SYMBOL_NAMES } from './content/palettes';
import type { PuzzleState } from './mode';
import type { Shot } from './rules/board';
import type { Colour, Piece } from './rules/board-parts';
import type { Slot } from './rules/ring';
import type { Advice } from './rules/solver';

export function mismatchText({ dart, balloon }: Extract<Shot, { kind: 'mismatch' }>, palette: Palette): string {
  const name = (colour: Colour): string => `${palette[colour].name} ${SYMBOL_NAMES[colour]}`;
  return `The ${name(dart)} dart struck the ${name(balloon)} balloon.`;
}

function adviceText(advice: Advice | null): string {
  if (!advice) return 'No order of shots clears this board.';
  if (advice.undos > 0) return `This board can no longer be cleared. Undo ${counted(advice.undos, 'shot')}.`;
  return `Fire the dart in the green ring. The board can be cleared in ${counted(advice.solution.length, 'more shot')}.`;
}

/** What the solver has to say just now. */
export interface Coaching {
  /** The shortest solution: undefined while it is sought, and null if there is none. */
  solution: Slot[] | null | undefined;
  /** Undefined until a hint has been asked for and found. */
  advice: Advice | null | undefined;
  /** A riddle's idea, while it is the hint on show. */
  nudge: string | undefined;
  isThinking: boolean;
  demonstrating: boolean;
}

function clearedText(shots: number, par: number | undefined, wasShown: boolean): string {
  const cleared = `Cleared in ${counted(shots, 'shot')}.`;
  if (wasShown) return `${cleared} Now restart, and earn the stars yourself.`;
  return par !== undefined && shots > par ? `${cleared} Three stars need ${par}.` : cleared;
}

export function commentOn(
  { outcome, shot, shots, shown }: PuzzleState,
  coach: Coaching,
  palette: Palette,
): string | null {
  if (shot?.kind === 'mismatch') return `${mismatchText(shot, palette)} Undo, and try another.`;
  if (outcome === 'won') return clearedText(shots.length, coach.solution?.length, shown);
  if (coach.solution === null) return adviceText(null);
  if (coach.nudge) return coach.nudge;
  if (coach.advice !== undefined) return adviceText(coach.advice);
  if (coach.isThinking) return 'The dragon is thinking…';
  if (outcome === 'lost') return 'No dart can burst anything now. Undo, or ask for a hint.';
  return coach.demonstrating ? 'Watch: this is the shortest way.' : null;
}

export function questionBeforeShowing({ shots, outcome }: PuzzleState): Question | null {
  if (shots.length === 0 || outcome === 'won') return null;
  return {
    title: 'Give up this attempt?',
    text: 'The solution is played from the start of the board, and takes the place of your shots.',
    yes: 'Show me',
    no: 'Keep my shots',
  };
}

export const puzzleStanding = ({ shots }: PuzzleState): string | null =>
  shots.length > 0 ? `You are ${counted(shots.length, 'shot')} into it.` : null;

export const NOT_A_CODE = 'That is not a board’s code. Check it for a mistyped or missing character.';

export const PIECE_NAMES: Record<Piece['kind'], string> = {
  mirror: 'mirror',
  inner: 'double balloon',
  lantern: 'lantern',
  firecracker: 'firecracker',
  fan: 'fan',
};

const MISMATCH_COSTS = {
  level: 'the round is lost, and a life with it.',
  daily: 'you must take the shot back. The daily board is free.',
  practice: 'you must take the shot back. Practice costs nothing.',
  puzzle: 'you must take the shot back, which costs nothing.',
  any: 'the round is lost. Against the clock that costs a life; anywhere else, just undo.',
};

export type Stakes = keyof typeof MISMATCH_COSTS;

export const PIECE_RULES: Record<Piece['kind'], string> = {
  mirror: 'Turns a dart round a corner.',
  inner: 'Holds a second balloon.',
  lantern: 'Gives one dart its colour.',
  firecracker: 'Any dart blasts the four beside it.',
  fan: 'Blows balloons up into gaps until a dart hits it. Fixed pieces block it.',
};

export const LESSONS = {
  match: 'A dart bursts the first balloon in its line, and every touching one of that colour behind it.',
  mismatch: (stakes: Stakes): string => `If the first balloon has another colour, ${MISMATCH_COSTS[stakes]}`,
  clear: 'Each dart flies once, so plan ahead. Par is the fewest shots that will do, and earns three stars.',
};

type KeyNames = Record<
  'left' | 'right' | 'up' | 'down' | 'fire' | 'pause' | 'Undo' | 'Redo' | 'Restart' | 'Hint',
  string
>;

export function controlsFor(key: KeyNames, isTimed: boolean): Record<string, string> {
  const aiming = `Aim with the mouse or [${key.left}] [${key.right}] [${key.up}] [${key.down}]. Fire with a click, [Enter] or [${key.fire}].`;
  const tools = `[${key.Undo}] undoes, [${key.Redo}] redoes, [${key.Restart}] restarts and [${key.Hint}] gives a hint.`;
  return {
    Controls: isTimed ? `${aiming} Pause with [Esc] or [${key.pause}].` : aiming,
    ...(!isTimed && { Tools: tools }),
    Gamepad: `The pad or the stick aims, [A] fires and [B] ${isTimed ? 'pauses' : 'leads to the buttons'}.`,
  };
}

export const CONTROL_NAMES = {
  up: 'Aim up',
  down: 'Aim down',
  left: 'Aim left',
  right: 'Aim right',
  fire: 'Fire',
  pause: 'Pause',
};

export const KEY_NOTES = {
  fixed: 'Enter always fires, and Escape always pauses.',
  reserved: (key: string): string => `${key || 'That key'} has a use of its own. Press another key.`,
  displaced: (shortcuts: [tool: string, key: string][]): string =>
    `On boards with no clock, ${listed(shortcuts.map(([tool, key]) => `${tool} is now ${key}`))}.`,
};
