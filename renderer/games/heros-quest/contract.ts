import * as z from 'zod/mini';
import type { Contract, DocumentKind } from '../../core/contract';
import { NO_DAYS } from '../../core/days';
import { jsonFormat, upgradeFrom } from '../../core/formats';
import { count } from '../../core/schemas';
import { RULE_SET_NAMES } from './content/rule-sets';
import { dailyFights, journeys, NO_JOURNEYS } from './journey/stored';
import { heroClass, player, seats } from './rules/seats';

export { BOT_LEVELS, type BotLevel } from './rules/seats';

const rules = z.enum(RULE_SET_NAMES);

const move = z.union([
  z.object({ type: z.enum(['attack', 'heal']), target: heroClass }),
  z.object({ type: z.enum(['rest', 'health-potion', 'energy-potion', 'pick-up-arrows']) }),
]);

const setup = z.object({ rules, seats, seed: count });

/** Matches are replayed, so a released rule set's numbers and the seeded dice never change. */
const match = z.object({ setup, moves: z.array(move) });

const questV1 = z.object({
  /** The set-up screen as it was left. */
  form: z.object({ rules, seats, seed: z.string() }),
  speed: z.enum(['slow', 'normal', 'fast']),
  /** The one that is unfinished. */
  match: z.nullable(match),
  /** A person's matches, by their class and the strongest bot that they faced. */
  results: z.array(z.object({ hero: heroClass, against: player, played: count, won: count })),
});
const quest = z.extend(questV1, { lastFinished: z.nullable(match), journeys, days: dailyFights });

export type Setup = z.infer<typeof setup>;
export type Match = z.infer<typeof match>;
export type QuestDocument = z.infer<typeof quest>;

export const QUEST: DocumentKind<QuestDocument> = {
  name: 'herosQuest',
  file: 'heros-quest.json',
  format: jsonFormat(
    quest,
    upgradeFrom(questV1, (old) => ({ ...old, lastFinished: null, journeys: NO_JOURNEYS, days: NO_DAYS })),
  ),
  initial: {
    form: {
      rules: 'balanced',
      seed: '',
      seats: {
        ranger: { player: 'person', name: '' },
        mage: { player: 'normal', name: '' },
        barbarian: { player: 'normal', name: '' },
      },
    },
    speed: 'normal',
    match: null,
    results: [],
    lastFinished: null,
    journeys: NO_JOURNEYS,
    days: NO_DAYS,
  },
};

export const contract: Contract = { documents: [QUEST], settings: {} };
