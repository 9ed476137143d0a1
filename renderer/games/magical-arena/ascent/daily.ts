import { afterTry, type Day, seedOn } from '../../../core/days';
import { at, wrapped } from '../../../core/lists';
import { FIGHTER_IDS } from '../content/fighters';
import type { ArenaDocument } from '../contract';
import type { Start, Summary } from './stored';

type Days = ArenaDocument['days'];

/** At the first rank, which is open to everybody. The fighters take turns. */
export function dailyStart(day: Day): Start {
  return { seed: seedOn(day), fighter: at(FIGHTER_IDS, wrapped(day, FIGHTER_IDS.length)), rank: 0 };
}

/** The higher climb is the better, and of two as high, the shorter. */
export function afterDailyRun(days: Days, day: Day, { fightsWon, rounds }: Summary): Days {
  return afterTry(days, day, { fightsWon, rounds }, (run) => [run.fightsWon, -run.rounds]);
}
