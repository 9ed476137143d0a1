import { counted } from '../../../core/words';
import type { Colour, Shot } from '../rules/board';
import type { Result } from '../rules/round';
import type { Advice } from '../rules/solver';
import { type Palette, SYMBOL_NAMES } from '../scene/palettes';

export const HEADLINES: Record<Result['outcome']['kind'], string> = {
  cleared: 'Board cleared!',
  'wrong-colour': 'Wrong colour',
  'out-of-darts': 'Out of darts',
  'time-up': 'Time is up',
};

export function mismatchText({ dart, balloon }: Extract<Shot, { kind: 'mismatch' }>, palette: Palette): string {
  const name = (colour: Colour): string => `${palette[colour].name} ${SYMBOL_NAMES[colour]}`;
  return `The ${name(dart)} dart struck the ${name(balloon)} balloon.`;
}

export function causeText({ outcome, balloonsLeft }: Result, palette: Palette): string {
  const left = counted(balloonsLeft, 'balloon');
  if (outcome.kind === 'wrong-colour') return mismatchText(outcome.shot, palette);
  return outcome.kind === 'out-of-darts'
    ? `After the ringed shot, no dart could burst the last ${left}.`
    : `The clock ran out with ${left} to go.`;
}

export function adviceText(advice: Advice | null): string {
  if (!advice) return 'No order of shots clears this board.';
  if (advice.undos > 0) return `This board can no longer be cleared. Undo ${counted(advice.undos, 'shot')}.`;
  return `Fire the dart in the green ring. The board can be cleared in ${counted(advice.solution.length, 'more shot')}.`;
}
