import type { DayHistory } from '../../../core/day-log';
import { weekdayOf } from '../../../core/days';
import type { Trophy } from '../../../core/trophies';
import { CHAPTERS } from '../content/chapters';
import { LEVEL_NAMES } from '../content/levels';
import { LONG_CHAIN, TROPHIES, WHISKER_SECONDS } from '../content/trophies';
import type { BoomProgress, DailyResult } from '../contract';
import type { Board, Shot } from './board';
import { pathOf } from './path';
import { boardsOf, ROAD, starsOn } from './road';
import type { Result } from './round';

const SUNDAY = 6;

function mirrorsPassed(board: Board, { slot, cells }: Extract<Shot, { kind: 'burst' }>): number {
  const path = pathOf(board, slot);
  const flown = path.slice(0, Math.max(...cells.map((cell) => path.indexOf(cell))));
  return flown.filter((cell) => board.pieces[cell]?.kind === 'mirror').length;
}

export function trophiesForShot(before: Board, shot: Shot): Trophy[] {
  return TROPHIES.where({
    pearls: shot.kind === 'burst' && shot.cells.length >= LONG_CHAIN,
    mirror: shot.kind === 'burst' && mirrorsPassed(before, shot) >= 2,
    firecracker: shot.kind === 'blast' && shot.firecrackers.length >= 2,
  });
}

export function trophiesForRound({ outcome }: Result, secondsLeft: number): Trophy[] {
  return TROPHIES.where({ 'cats-eye': outcome.kind === 'cleared' && secondsLeft <= WHISKER_SECONDS });
}

export function trophiesProvedBy({ records, road }: BoomProgress, days: DayHistory<DailyResult>): Trophy[] {
  const clocks = Object.values(records);
  return TROPHIES.where({
    lantern: starsOn(road, ROAD) > 0,
    hourglass: clocks.some(({ hard }) => hard),
    dart: LEVEL_NAMES.every((level) => clocks.some((levels) => levels[level]?.stars === 3)),
    egg: days.won.some((day) => weekdayOf(day) === SUNDAY && days.results[day]?.best.stars === 3),
    tiara: CHAPTERS.map(boardsOf).some((boards) => starsOn(road, boards) === 3 * boards.length),
    statuette: starsOn(road, ROAD.slice(-1)) > 0,
  });
}
