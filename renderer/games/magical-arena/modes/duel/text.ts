import { grouped } from '../../../../core/words';
import { DRAW_REASON } from '../../common/text';

export const DUEL_INVITATION = 'Set any two fighters going, and watch the odds.';

export const statFault = (largest: number): string => `Use a whole number, 1 to ${grouped(largest)}.`;

export const FORECAST_TEXT = {
  incomplete: 'The odds appear once all six numbers are right.',
  working: 'Working out the odds…',
  unknown: 'The odds are unknown, but you can still fight.',
  draw: `This would be a draw. ${DRAW_REASON}`,
  opener: (name: string): string => `${name} has less health, and attacks first.`,
  toss: 'Health is level, so a coin will decide who attacks first.',
};
