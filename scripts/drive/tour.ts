import path from 'node:path';
import type { Page } from '@playwright/test';
import { projectRoot } from '../setup/tools';
import { Guide, type Hand, type Tour, type Visit } from './guide';
import { click } from './hand';
import { CALENDAR_TOUR } from './tours/calendar';
import { BOOM_TOUR } from './tours/dragon-boom';
import { HALL_TOUR } from './tours/hall';
import { QUEST_TOUR } from './tours/heros-quest';
import { HOARD_TOUR } from './tours/hoard';
import { THIEF_TOUR } from './tours/jewel-thief';
import { ARENA_TOUR } from './tours/magical-arena';
import { NIGHT_WORK_TOUR } from './tours/night-work';

/** Between them, they stop at every screen. None depends on another. */
export const TOURS: Tour[] = [
  HALL_TOUR,
  BOOM_TOUR,
  THIEF_TOUR,
  NIGHT_WORK_TOUR,
  QUEST_TOUR,
  ARENA_TOUR,
  CALENDAR_TOUR,
  HOARD_TOUR,
];

/** Starts in the hall of a first launch, whose data folder held the `tourFiles` and the tour's own. */
export async function walk(tour: Tour, page: Page, visit: Visit, hand: Hand = click): Promise<void> {
  const guide = new Guide(page, visit, hand);
  for (const leg of tour.legs) await leg(guide);
}

/** The files that a data folder needs for any tour, by name. */
export function tourFiles(settings: object): Record<string, string> {
  const stored = (data: unknown): string => JSON.stringify({ version: 1, data });
  return {
    'worlds.json': stored(['starter', 'heist'].map((world) => path.join(projectRoot, 'data', world))),
    'settings.json': stored(settings),
  };
}
