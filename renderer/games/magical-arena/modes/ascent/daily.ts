import { StoredDays } from '../../../../platform/days';
import { dailyChallenge } from '../../../../ui/daily';
import { pictureOf } from '../../common/screens/art';
import { DAILY_CLIMBS } from '../../contract';
import { FIGHTERS } from './content/fighters';
import { climbs } from './hosting';
import { dailyStart, fighterOn } from './rules/daily';
import { dailyBrief, dailyText } from './text';

export const dailyClimbs = await StoredDays.load(DAILY_CLIMBS);

export const dailyAscent = dailyChallenge({
  title: 'Daily Ascent',
  hosting: climbs.options,
  days: dailyClimbs,
  setupOn: dailyStart,
  resultOf: ({ run }) => ({ fightsWon: run.beaten.length, rounds: run.rounds }),
  resultText: dailyText,
  pictureOn: (day) => pictureOf(FIGHTERS[fighterOn(day)].figure),
  briefOn: (day) => dailyBrief(fighterOn(day)),
  loadScreen: async () => (await import('./screens/daily-climb')).DailyClimb,
});
