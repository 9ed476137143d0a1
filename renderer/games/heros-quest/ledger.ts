import { sum } from '../../core/lists';
import { documentOf } from '../../platform/documents';
import type { Ledger } from '../../ui/ledger';
import { TROPHIES } from './common/content/trophies';
import { QUEST } from './contract';
import { storedQuest } from './documents';
import { dailyFight } from './modes/quest/daily';
import { trophiesProvedBy } from './trophies';

const ledger: Ledger = {
  trophies: TROPHIES.all,
  records: [storedQuest],
  provedTrophies: () => trophiesProvedBy(storedQuest.value),
  async standingsOf(player) {
    const { journeys, results } = await documentOf(player, QUEST);
    return [
      ['Quests won', journeys.won],
      ['Matches won', sum(results.map(({ won }) => won))],
    ];
  },
  daily: dailyFight,
};

export default ledger;
