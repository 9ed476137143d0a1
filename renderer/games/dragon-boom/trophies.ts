import type { DayHistory } from '../../core/day-log';
import { weekdayOf } from '../../core/days';
import type { Trophy } from '../../core/trophies';
import { LEVEL_NAMES } from './common/content/levels';
import { TROPHIES } from './common/content/trophies';
import { CHAPTERS } from './modes/lantern-road/content/chapters';
import { RIDDLE_COUNT } from './modes/lantern-road/length';
import { boardsOf, ROAD, riddlesAnswered, starsOn } from './modes/lantern-road/rules/road';
import type { BoomProgress, DailyResult } from './schema';

const SUNDAY = 6;

export function trophiesProvedBy({ records, road }: BoomProgress, days: DayHistory<DailyResult>): Trophy[] {
  const clocks = Object.values(records);
  return TROPHIES.where({
    lantern: starsOn(road, ROAD) > 0,
    hourglass: clocks.some(({ hard }) => hard),
    dart: LEVEL_NAMES.every((level) => clocks.some((levels) => levels[level]?.stars === 3)),
    egg: days.won.some((day) => weekdayOf(day) === SUNDAY && days.results[day]?.best.stars === 3),
    tiara: CHAPTERS.map(boardsOf).some((boards) => starsOn(road, boards) === 3 * boards.length),
    'puzzle-box': riddlesAnswered(road) === RIDDLE_COUNT,
    statuette: starsOn(road, ROAD.slice(-1)) > 0,
  });
}
