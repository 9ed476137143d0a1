import type { Day } from '../../../../core/days';
import { weekdayOf } from '../../../../core/days';
export const TIP = 'The same board for everyone, and harder each day from Monday to Sunday.';

export const briefText = (day: Day, par: number): string =>
  `Hardness ${weekdayOf(day) + 1} of 7, with no clock. Par is ${par}.`;

export const resultText = (stars: number): string => `Cleared, with ${stars} of 3 stars`;

export const DAILY_HELP = {
  name: 'The daily board',
  text: 'One puzzle a day, harder from Monday to Sunday, with no clock. Clear it yourself to add to your streak.',
};
