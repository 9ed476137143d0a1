import type { Day } from '../../../../core/days';
import { weekdayOf } from '../../../../core/days';
export const TIP = 'The same board for everyone, and harder each day from Monday to Sunday.';

export const briefText = (day: Day, par: number): string =>
  `Hardness ${weekdayOf(day) + 1} of 7, with no clock. Par is ${par}.`;

export const resultText = (stars: number): string => `Cleared, with ${stars} of 3 stars`;
