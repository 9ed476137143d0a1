import * as z from 'zod/mini';
import type { Contract, DaysKind, DocumentKind } from '../../core/contract';
import { dayLogSchema, dayRecordNames, daysOfVersion2, NO_DAYS } from '../../core/day-log';
import { jsonFormat, upgradeFrom } from '../../core/formats';
import { count } from '../../core/schemas';
import { RULE_SET_NAMES } from './content/rule-sets';
import { type DailyResult, dailyResult, type Journey, journey, journeys, NO_JOURNEYS } from './journey/stored';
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
const questV2 = z.extend(questV1, {
  lastFinished: z.nullable(match),
  journeys,
  days: daysOfVersion2(journey, dailyResult),
});
const dailyEncounters = dayLogSchema(journey, dailyResult);
const quest = z.extend(z.omit(questV2, { days: true }), { unfiledDays: z.nullable(dailyEncounters) });

export type Setup = z.infer<typeof setup>;
export type Match = z.infer<typeof match>;
export type QuestDocument = z.infer<typeof quest>;

export const QUEST: DocumentKind<QuestDocument> = {
  name: 'herosQuest',
  file: 'heros-quest.json',
  format: jsonFormat(
    quest,
    upgradeFrom(questV1, (old) => ({ ...old, lastFinished: null, journeys: NO_JOURNEYS })),
    upgradeFrom(questV2, (old) => ({ ...old, unfiledDays: { ...NO_DAYS, ...old.days } }), { days: NO_DAYS }),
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
    unfiledDays: null,
  },
  recordNames: {
    match: 'unfinished match',
    lastFinished: 'finished match',
    results: 'match record',
    'journeys.current': 'unfinished Quest',
    'journeys.summaries': 'past Quest',
    ...dayRecordNames('days.'),
  },
};

export const DAILY_ENCOUNTERS: DaysKind<Journey, DailyResult> = {
  name: 'daily-encounter',
  format: jsonFormat(dailyEncounters),
  cameFrom: QUEST,
  isWon: ({ isWon }) => isWon,
  // Any win is better than any defeat. Then glory counts, and then speed.
  meritsOf: ({ isWon, glory, rounds }) => (isWon ? [1, glory, -rounds] : [0, 0, 0]),
};

export const contract: Contract = { documents: [QUEST], days: [DAILY_ENCOUNTERS], settings: {} };
