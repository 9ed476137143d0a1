import * as z from 'zod/mini';
import { count, whole } from '../../../core/schemas';
import { LARGEST } from './rules/player';

const build = z.object({
  health: whole(1, LARGEST.health),
  strength: whole(1, LARGEST.strength),
  attack: whole(1, LARGEST.attack),
});

const fighter = z.object({ name: z.string(), build });

const duelSetup = z.object({
  a: fighter,
  b: fighter,
  seed: count,
  /** In the Gauntlet, the champion's place in it, from 0. */
  champion: z.nullable(count),
});

/** Duels are replayed, so the seeded dice never change. */
export const duelSnapshot = z.object({ bout: duelSetup, turnsShown: count });

export type DuelSetup = z.infer<typeof duelSetup>;

export type DuelSnapshot = z.infer<typeof duelSnapshot>;
