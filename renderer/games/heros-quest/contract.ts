import * as z from 'zod/mini';
import type { Contract, DaysKind, DocumentKind } from '../../core/contract';
import { dayLogSchema, dayRecordNames, daysOfVersion2, NO_DAYS } from '../../core/day-log';
import { jsonFormat, upgradeFrom } from '../../core/formats';
import { seats } from './common/rules/seats';
import { match, matchRecord, rules } from './modes/match/schema';
import { type DailyResult, dailyResult, type Journey, journey, journeys, NO_JOURNEYS } from './modes/quest/schema';
import { journeyFromV2, journeysFromV2 } from './modes/quest/upgrade';
import { journeysV2, journeyV2, NO_JOURNEYS_V2 } from './modes/quest/version-2';

const questV1 = z.object({
  /** The set-up screen as it was left. */
  form: z.object({ rules, seats, seed: z.string() }),
  speed: z.enum(['slow', 'normal', 'fast']),
  /** The one that is unfinished. */
  match: z.nullable(match),
  results: z.array(matchRecord),
});
const questV2 = z.extend(questV1, {
  lastFinished: z.nullable(match),
  journeys: journeysV2,
  days: daysOfVersion2(journeyV2, dailyResult),
});
const dailyEncounters = dayLogSchema(journey, dailyResult);
const quest = z.extend(z.omit(questV2, { days: true }), { journeys, unfiledDays: z.nullable(dailyEncounters) });

export type QuestDocument = z.infer<typeof quest>;

function fromV2({ days, ...old }: z.infer<typeof questV2>): QuestDocument {
  const attempts = Object.entries(days?.attempts ?? {}).map(([day, attempt]) => [day, journeyFromV2(attempt, true)]);
  const unfiledDays = { ...NO_DAYS, ...days, attempts: Object.fromEntries(attempts) };
  return { ...old, journeys: journeysFromV2(old.journeys), unfiledDays };
}

export const QUEST: DocumentKind<QuestDocument> = {
  name: 'herosQuest',
  file: 'heros-quest.json',
  format: jsonFormat(
    quest,
    upgradeFrom(questV1, (old) => ({ ...old, lastFinished: null, journeys: NO_JOURNEYS_V2 })),
    upgradeFrom(questV2, fromV2, { days: NO_DAYS }),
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
