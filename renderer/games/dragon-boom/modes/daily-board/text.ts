import type { Day } from '../../../../core/days';
import { weekdayOf } from '../../../../core/days';
import { counted } from '../../../../core/words';

export const TIP = 'Burst every balloon. Everyone has this same board.';

export const briefText = (day: Day, par: number): string =>
  `Darts and balloons. Difficulty ${weekdayOf(day) + 1} of 7, par ${par}.`;

export const resultText = (stars: number): string => `Cleared, with ${stars} of 3 stars`;

export const streakText = (days: number): string => `Streak: ${counted(days, 'day')}.`;

export const DAILY_HELP = {
  name: 'The daily board',
  text: 'One puzzle a day, harder from Monday to Sunday, with no clock. Clear it yourself to add to your streak.',
};
