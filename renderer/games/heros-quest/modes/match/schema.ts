import * as z from 'zod/mini';
import { count } from '../../../../core/schemas';
import { RULE_SET_NAMES } from '../../common/content/rule-sets';
import { heroClass, player, seats } from '../../common/rules/seats';

export const rules = z.enum(RULE_SET_NAMES);

const move = z.union([
  z.object({ type: z.enum(['attack', 'heal']), target: heroClass }),
  z.object({ type: z.enum(['rest', 'health-potion', 'energy-potion', 'pick-up-arrows']) }),
]);

const setup = z.object({ rules, seats, seed: count });

/** Matches are replayed, so a released rule set's numbers and the seeded dice never change. */
export const match = z.object({ setup, moves: z.array(move) });

export type Setup = z.infer<typeof setup>;

export type Match = z.infer<typeof match>;

/** A person's matches, by their class and the strongest bot that they faced. */
export const matchRecord = z.object({ hero: heroClass, against: player, played: count, won: count });
export type MatchRecord = z.infer<typeof matchRecord>;
