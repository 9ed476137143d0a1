import * as z from 'zod/mini';
import { capitalised } from '../../../../core/words';
import { CLASSES, type HeroClass } from '../content/rule-sets';
import { byClass } from './hero-fight';

export const BOT_LEVELS = ['easy', 'normal', 'hard'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

export const heroClass = z.enum(CLASSES);
export const player = z.enum(['person', ...BOT_LEVELS]);
export const seats = z.record(heroClass, z.object({ player, name: z.string() }));
export type Seats = z.infer<typeof seats>;

export const peopleIn = (taken: Seats): HeroClass[] => CLASSES.filter((hero) => taken[hero].player === 'person');

/** Heroes who would have one name are told apart by their classes. */
export function namesOf(seats: Seats): Record<HeroClass, string> {
  const given = byClass((hero) => (seats[hero].player === 'person' && seats[hero].name.trim()) || capitalised(hero));
  return byClass((hero) => {
    const isShared = CLASSES.some(
      (other) => other !== hero && given[other].toLowerCase() === given[hero].toLowerCase(),
    );
    return isShared && given[hero] !== capitalised(hero) ? `${given[hero]} the ${capitalised(hero)}` : given[hero];
  });
}
