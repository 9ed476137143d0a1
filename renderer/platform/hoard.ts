import { HOARD, type Trophy } from '../core/trophies';
import { dayOf } from './dates';
import { playersDocument } from './documents';
import { delayed, playSound, SOUNDS } from './sound';
import { celebrate } from './toasts';

/** After whatever fanfare the deed itself has earned. */
const FANFARE_AFTER_SECONDS = 1.6;

export const hoard = playersDocument(HOARD);

/** Adds those that are new to the hoard, and tells the player. */
export async function award(trophies: Trophy[]): Promise<void> {
  const { treasures } = hoard.value;
  const fresh = [...new Set(trophies)].filter((trophy) => !treasures.some(({ id }) => id === trophy.id));
  if (fresh.length === 0) return;
  celebrate(fresh);
  playSound(delayed(SOUNDS.trophy, FANFARE_AFTER_SECONDS));
  const day = dayOf(Date.now());
  await hoard.set({ treasures: [...treasures, ...fresh.map(({ id }) => ({ id, day }))] });
}
