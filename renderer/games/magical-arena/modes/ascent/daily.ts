import { StoredDays } from '../../../../platform/days';
import { dailyChallenge } from '../../../../ui/daily';
import { figureOf } from '../../common/screens/art';
import { DAILY_CLIMBS } from '../../contract';
import { FIGHTERS } from './content/fighters';
import { climbs, notePastClimb } from './hosting';
import { dailyStart, fighterOn } from './rules/daily';
import { dailyResultOf, summaryOf } from './rules/progress';
import { dailyBrief, dailyText } from './text/climb';

export const dailyClimbs = await StoredDays.load(DAILY_CLIMBS);

export const dailyAscent = dailyChallenge({
  title: 'Daily Ascent',
  hosting: climbs.options,
  days: dailyClimbs,
  setupOn: dailyStart,
  resultOf: ({ run }) => dailyResultOf(run),
  record: ({ run }, day) => notePastClimb({ ...summaryOf(run), day }),
  resultText: dailyText,
  pictureOn: (day) => figureOf(FIGHTERS[fighterOn(day)].figure),
  briefOn: (day) => dailyBrief(fighterOn(day)),
  loadScreen: async () => (await import('./screens/daily-climb')).DailyClimb,
});
