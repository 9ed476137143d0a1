import { type Day, seedOn } from '../../../../../core/days';
import { at, wrapped } from '../../../../../core/lists';
import { FIGHTER_IDS } from '../content/fighters';
import type { Start } from '../schema';

/** The fighters take turns. */
export const fighterOn = (day: Day): Start['fighter'] => at(FIGHTER_IDS, wrapped(day, FIGHTER_IDS.length));

/** At the first rank, which is open to everybody, and with every relic. */
export const dailyStart = (day: Day): Start => ({ seed: seedOn(day), fighter: fighterOn(day), rank: 0, locked: [] });
