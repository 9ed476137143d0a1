import { counted } from '../../../../core/words';
import type { Palette } from '../../common/content/palettes';
import type { Result } from '../../common/rules/round';
import { mismatchText } from '../../common/text';

export const HEADLINES: Record<Result['outcome']['kind'], string> = {
  cleared: 'Board cleared!',
  'wrong-colour': 'Wrong colour',
  'out-of-darts': 'Out of darts',
  'time-up': 'Time is up',
};

export function causeText({ outcome, balloonsLeft }: Result, palette: Palette): string {
  const left = counted(balloonsLeft, 'balloon');
  if (outcome.kind === 'wrong-colour') return mismatchText(outcome.shot, palette);
  return outcome.kind === 'out-of-darts'
    ? `After the ringed shot, no dart could burst the last ${left}.`
    : `The clock ran out with ${left} to go.`;
}

export const livesText = (left: number): string =>
  `You have ${counted(left, 'life', 'lives')}. A lost round costs one, and when the last is gone you wait an hour for more.`;

export const TIMED_INVITATION = 'Every dart flies once. Burst every balloon before time runs out.';

export const UNTIMED = 'Or, with no clock and no lives:';

export const TIMED_HELP = {
  name: 'Against the clock',
  text: 'You have three lives. A wrong colour, running out of useful darts or running out of time costs one. When all are gone, new ones take an hour.',
};

export const LOCKOUT = {
  until: 'Three new lives arrive in',
  meanwhile: 'The wait runs on even if you close the game. Meanwhile the Lantern Road is open, and so are these:',
};

export const PAUSED = 'The clock has stopped, and the board is hidden until you resume.';

export const leavingText = (costsALife: boolean): string =>
  costsALife
    ? 'You have fired a dart, so leaving costs a life. Closing the window does not: the round will wait.'
    : 'Leaving this round now costs nothing.';

export const scoreText = (shots: number, time: string, par: number | undefined): string =>
  `${counted(shots, 'shot')} in ${time}.${par === undefined ? '' : ` Par is ${par}.`}`;

export const BEST_TIME = 'Your best time!';
