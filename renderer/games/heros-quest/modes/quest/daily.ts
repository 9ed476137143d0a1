import type { Day } from '../../../../core/days';
import { at } from '../../../../core/lists';
import { tryText } from '../../../../core/words';
import { StoredDays } from '../../../../platform/days';
import { dailyChallenge } from '../../../../ui/daily';
import { DAILY_ENCOUNTERS } from '../../contract';
import type { MonsterId } from './content/monsters';
import { quests } from './hosting';
import { oneFightMode } from './mode';
import { dailyEncounter, dailyResultOf } from './rules/daily';
import { fightOf } from './rules/fight';
import { figureOf } from './screens/art';
import { dailyBrief, dailyText } from './text/daily';

export const dailyEncounters = await StoredDays.load(DAILY_ENCOUNTERS);

const packOn = (day: Day): MonsterId[] => fightOf(dailyEncounter(day))?.monsters.map(({ kind }) => kind) ?? [];

export const dailyFight = dailyChallenge({
  title: 'Daily encounter',
  hosting: { ...quests.options, mode: oneFightMode },
  days: dailyEncounters,
  setupOn: dailyEncounter,
  resultOf: ({ journey }) => dailyResultOf(journey),
  resultText: ({ best, onTry }) => `${dailyText(best)}, ${tryText(onTry)}`,
  pictureOn: (day) => figureOf(at(packOn(day), 0)),
  briefOn: (day) => dailyBrief(packOn(day)),
  loadScreen: async () => (await import('./screens/daily-encounter')).DailyEncounter,
});
