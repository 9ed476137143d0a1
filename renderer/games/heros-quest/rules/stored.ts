import * as z from 'zod/mini';
import { count } from '../../../core/schemas';
import { CLASSES, RULE_SET_NAMES } from '../content/rule-sets';

export const BOT_LEVELS = ['easy', 'normal', 'hard'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

const heroClass = z.enum(CLASSES);
const player = z.enum(['person', ...BOT_LEVELS]);
const seats = z.record(heroClass, z.object({ player, name: z.string() }));
const rules = z.enum(RULE_SET_NAMES);

const move = z.union([
  z.object({ type: z.enum(['attack', 'heal']), target: heroClass }),
  z.object({ type: z.enum(['rest', 'health-potion', 'energy-potion', 'pick-up-arrows']) }),
]);

const setup = z.object({ rules, seats, seed: count });

export const questSchema = z.object({
  /** The set-up screen as it was left. */
  form: z.object({ rules, seats, seed: z.string() }),
  speed: z.enum(['slow', 'normal', 'fast']),
  match: z.nullable(z.object({ setup, moves: z.array(move) })),
  /** A person's matches, by their class and the strongest bot that they faced. */
  results: z.array(z.object({ hero: heroClass, against: player, played: count, won: count })),
});

export type Setup = z.infer<typeof setup>;
export type QuestDocument = z.infer<typeof questSchema>;
