import { type Day, seedOn, weekdayOf } from '../../../core/days';
import { at, wrapped } from '../../../core/lists';
import { PLACE_IDS } from './content/place-ids';
import type { Order } from './job';

/** From Monday. */
const GRADE_BY_WEEKDAY = [2, 2, 3, 3, 4, 4, 5];

/** Six places and seven days, so each place comes round at every grade. */
export const orderOn = (day: Day): Required<Omit<Order, 'barrier'>> => ({
  seed: seedOn(day),
  grade: at(GRADE_BY_WEEKDAY, weekdayOf(day)),
  place: at(PLACE_IDS, wrapped(day, PLACE_IDS.length)),
});
