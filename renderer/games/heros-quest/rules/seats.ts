import * as z from 'zod/mini';
import { CLASSES, type HeroClass } from '../content/rule-sets';

export const BOT_LEVELS = ['easy', 'normal', 'hard'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

export const heroClass = z.enum(CLASSES);
export const player = z.enum(['person', ...BOT_LEVELS]);
export const seats = z.record(heroClass, z.object({ player, name: z.string() }));
export type Seats = z.infer<typeof seats>;

export const peopleIn = (taken: Seats): HeroClass[] => CLASSES.filter((hero) => taken[hero].player === 'person');
