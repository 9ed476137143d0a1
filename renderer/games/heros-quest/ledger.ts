import { lazy } from 'react';
import type { Day } from '../../core/days';
import { at, sum } from '../../core/lists';
import { tryText } from '../../core/words';
import { documentOf } from '../../platform/documents';
import type { Ledger } from '../../ui/ledger';
import type { MonsterId } from './content/monsters';
import { TROPHIES } from './content/trophies';
import { QUEST } from './contract';
import { dailyEncounters } from './days';
import { storedQuest } from './documents';
import { dailyEncounter } from './journey/daily';
import { encounterOf } from './journey/moves';
import { dailyText, packText } from './journey-screens/wording';
import { figureOf } from './screens/art';
import { trophiesProvedBy } from './session/trophies';

const packOn = (day: Day): MonsterId[] => encounterOf(dailyEncounter(day))?.monsters.map(({ kind }) => kind) ?? [];

const ledger: Ledger = {
  trophies: TROPHIES.all,
  records: storedQuest,
  provedTrophies: () => trophiesProvedBy(storedQuest.value),
  async standingsOf(player) {
    const { journeys, results } = await documentOf(player, QUEST);
    return [
      ['Quests won', journeys.won],
      ['Matches won', sum(results.map(({ won }) => won))],
    ];
  },
  daily: {
    title: 'Daily encounter',
    pictureOn: (day) => figureOf(at(packOn(day), 0)),
    briefOn: (day) => `Lead all three heroes against ${packText(packOn(day))}.`,
    resultOn(day) {
      const result = dailyEncounters.value.results[day];
      return result && { isWon: result.best.isWon, text: `${dailyText(result.best)}, ${tryText(result.onTry)}` };
    },
    history: dailyEncounters,
    isUnderWayOn: (day) => dailyEncounters.attemptOn(day).value !== null,
    Screen: lazy(() => import('./journey-screens/daily-encounter')),
  },
};

export default ledger;
