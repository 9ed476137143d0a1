import type * as z from 'zod/mini';
import type { Contract, DaysKind, DocumentKind } from '../../core/contract';
import { dayRecordNames, NO_DAYS } from '../../core/day-log';
import { jsonFormat, upgradeFrom } from '../../core/formats';
import { FRESH_QUEST } from './fresh';
import type { DailyResult, Journey } from './modes/quest/schema';
import { journeyFromV2, journeysFromV2 } from './modes/quest/upgrade';
import { NO_JOURNEYS_V2 } from './modes/quest/version-2';
import { dailyEncounters, type QuestDocument, quest, questV1, questV2 } from './schema';

function fromV2({ days, ...old }: z.infer<typeof questV2>): QuestDocument {
  const attempts = Object.entries(days?.attempts ?? {}).map(([day, attempt]) => [day, journeyFromV2(attempt, true)]);
  const unfiledDays = { ...NO_DAYS, ...days, attempts: Object.fromEntries(attempts) };
  return { ...old, journeys: journeysFromV2(old.journeys), unfiledDays };
}

export const QUEST: DocumentKind<QuestDocument> = {
  ...FRESH_QUEST,
  file: 'heros-quest.json',
  format: jsonFormat(
    quest,
    upgradeFrom(questV1, (old) => ({ ...old, lastFinished: null, journeys: NO_JOURNEYS_V2 })),
    upgradeFrom(questV2, fromV2, { days: NO_DAYS }),
  ),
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
