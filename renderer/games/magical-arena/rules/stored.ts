import * as z from 'zod';
import { LARGEST } from './player';

const count = z.int().min(0);
const build = z.object({
  health: count.min(1).max(LARGEST.health),
  strength: count.min(1).max(LARGEST.strength),
  attack: count.min(1).max(LARGEST.attack),
});
const fighter = z.object({ name: z.string(), build });
const entry = z.object({ name: z.string(), health: z.string(), strength: z.string(), attack: z.string() });

const bout = z.object({
  a: fighter,
  b: fighter,
  seed: count,
  /** In the Gauntlet, the champion's place in it, from 0. */
  champion: count.nullable(),
});

export const arenaSchema = z.object({
  /** The duel's form as it was typed, mistakes and all. */
  form: z.object({ a: entry, b: entry, seed: z.string() }),
  speed: z.enum(['slow', 'normal', 'fast']),
  unfinished: z.object({ bout, turnsShown: count }).nullable(),
  championsBeaten: count,
  duelsFought: count,
});

export type Entry = z.infer<typeof entry>;
export type Bout = z.infer<typeof bout>;
export type ArenaDocument = z.infer<typeof arenaSchema>;
