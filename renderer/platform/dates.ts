import { DAY_MS, type Day } from '../core/days';

export function dayOf(moment: number): Day {
  const date = new Date(moment);
  return Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS;
}

export const today = (): Day => dayOf(Date.now());

/** Midnight in UTC, so it is to be read in that zone. */
export const dateOf = (day: Day): Date => new Date(day * DAY_MS);

/** The first day of the month that is so many after this day's. */
export function monthFrom(day: Day, months = 0): Day {
  const date = dateOf(day);
  return Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + months) / DAY_MS;
}
