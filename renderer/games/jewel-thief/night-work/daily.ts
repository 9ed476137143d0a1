import { createElement, lazy } from 'react';
import { StoredDays } from '../../../platform/days';
import type { Daily } from '../../../ui/daily';
import { placeOf } from './code';
import { recipeOn } from './days';
import { DAILY_JOBS } from './schema';
import { pictureOf } from './screens/art';
import { dailyText, gradeText, PLACE_NAMES } from './text/play';

const days = await StoredDays.load(DAILY_JOBS);
const DailyJob = lazy(() => import('./screens/daily-job'));
let openings = 0;

export const dailyJob: Daily = {
  title: 'Daily job',
  pictureOn: (day) => pictureOf(placeOf(recipeOn(day))),
  briefOn: (day) => `${PLACE_NAMES[placeOf(recipeOn(day))]}. ${gradeText(recipeOn(day).grade)}.`,
  resultOn(day) {
    const result = days.value.results[day];
    return result && { isWon: true, text: dailyText(result) };
  },
  history: days,
  isUnderWayOn: (day) => days.attemptOn(day).value !== null,
  open(day) {
    days.noteOpening(day);
    const key = openings++;
    return (ways) => createElement(DailyJob, { key, days, day, ...ways });
  },
};
