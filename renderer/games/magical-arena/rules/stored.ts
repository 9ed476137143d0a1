import * as z from 'zod/mini';
import { count, whole } from '../../../core/schemas';
import { LARGEST } from './player';

const build = z.object({
  health: whole(1, LARGEST.health),
  strength: whole(1, LARGEST.strength),
  attack: whole(1, LARGEST.attack),
});
const fighter = z.object({ name: z.string(), build });
const entry = z.object({ name: z.string(), health: z.string(), strength: z.string(), attack: z.string() });

const bout = z.object({
  a: fighter,
  b: fighter,
  seed: count,
  /** In the Gauntlet, the champion's place in it, from 0. */
  champion: z.nullable(count),
});

export const arenaSchema = z.object({
  /** The duel's form as it was typed, mistakes and all. */
  form: z.object({ a: entry, b: entry, seed: z.string() }),
  speed: z.enum(['slow', 'normal', 'fast']),
  unfinished: z.nullable(z.object({ bout, turnsShown: count })),
  championsBeaten: count,
  duelsFought: count,
});

export type Entry = z.infer<typeof entry>;
export type Bout = z.infer<typeof bout>;
export type ArenaDocument = z.infer<typeof arenaSchema>;
