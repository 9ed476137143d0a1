import { counted, isolated, listed, type Question } from '../../../../core/words';
import type { Brush } from './rules/painting';
import { countOf, MANY_WAYS, type Spares, type Verdict } from './rules/verdict';
import { LONGEST_TITLE, type Shelved } from './schema';

export const BRUSH_NAMES: Record<Brush, string> = {
  balloon: 'Balloon',
  inner: 'Inner balloon',
  '/': 'Mirror /',
  '\\': 'Mirror \\',
  lantern: 'Lantern',
  firecracker: 'Firecracker',
  fan: 'Fan',
  eraser: 'Eraser',
};

export const titleOf = ({ title, maker }: Shelved): string =>
  title.trim() || (maker === 'friend' ? 'A friend’s board' : 'Untitled');

export function standingOf({ maker, par, attempt }: Shelved): string {
  if (par === null) return 'Draft';
  return `${maker === 'friend' ? 'A friend’s, par' : 'Par'} ${par}${attempt?.shots.length ? ', begun' : ''}`;
}

export const EMPTY_SHELF = 'Nothing here yet. Paint me a board, and I shall tell you as you go whether it can be won.';

export const HEADLINES: Record<Verdict['kind'], string> = {
  empty: 'A blank board',
  unsettled: 'A gap above a fan',
  unwinnable: 'It cannot be won',
  winnable: 'It can be won',
  'gave-up': 'The dragon gives up',
};

function sparesText(spares: Spares): string {
  if (countOf(spares) === 0) return 'Every dart and piece is needed.';
  const named = ({ length }: number[], noun: string): string[] =>
    length === 0 ? [] : [length === 1 ? noun : `${noun}s`];
  const kinds = [...named(spares.darts, 'dart'), ...named(spares.pieces, 'piece')];
  return `The ringed ${listed(kinds)} ${countOf(spares) === 1 ? 'is' : 'are'} never needed.`;
}

export function remarkOn(verdict: Verdict): string {
  switch (verdict.kind) {
    case 'empty':
      return 'Paint balloons in the grid, and darts on the frame.';
    case 'unsettled':
      return 'The ringed balloons would rise before the first shot.';
    case 'unwinnable':
      return verdict.fewestLeft === null
        ? 'No order of shots clears it.'
        : `The best try leaves ${counted(verdict.fewestLeft, 'balloon')}.`;
    case 'gave-up':
      return 'There are too many orders of shots to try. Take some darts away.';
    case 'winnable':
      return verdict.spares ? sparesText(verdict.spares) : 'It is too large to tell what is never needed.';
  }
}

export function waysText(ways: number | null): string {
  if (ways === null) return 'uncounted';
  return ways < MANY_WAYS ? String(ways) : `${MANY_WAYS}+`;
}

export const REFUSALS = {
  unwinnable: 'That board cannot be won, so it is not kept. Ask your friend for another.',
  tooLarge: 'That board is too large for the dragon to find its par, so it is not kept.',
  longTitle: `A title can have ${LONGEST_TITLE} letters at most.`,
  twin: (twin: Shelved): string => `That board is on your shelf already, as “${isolated(titleOf(twin))}”.`,
};

export const questionBeforeRemoving = (entry: Shelved): Question => ({
  title: 'Take this board off the shelf?',
  text: `“${isolated(titleOf(entry))}” goes for good${entry.stars ? ', with its stars' : ''}.`,
  yes: 'Remove it',
  no: 'Keep it',
});

export const tipFor = ({ par }: Shelved): string =>
  par === null ? 'See how far it goes.' : `Clear it in ${counted(par, 'shot')} for three stars.`;

export const SHELVED_BOARD_HELP = {
  name: 'A board from your shelf',
  text: 'It has no clock, and keeps your shots and your best stars until it is repainted.',
};

export const DESIGNER_LESSONS = {
  paint: 'Take a colour and a brush, and click or drag. On the frame, a brush paints darts. The right button erases.',
  ask: 'After each stroke it finds par, counts the ways to make it, and rings any dart or piece that is never needed.',
  share: 'Every change is kept on your shelf. A board that can be won has a code, which a friend can keep on theirs.',
};

export const DESIGNER_CONTROLS = {
  Keys: 'The arrows move, [Enter] paints and [Delete] erases. Each colour and brush shows its key.',
  Gamepad:
    'The pad or the stick moves, [A] paints and [B] leads to the brushes. Move off the right side to try the board.',
};
