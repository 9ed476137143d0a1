import { documentOf } from '../../platform/documents';
import type { Ledger, Standing } from '../../ui/ledger';
import { HEISTS } from './content/heists';
import { TROPHIES } from './content/trophies';
import { PROGRESS } from './contract';
import { storedProgress } from './documents';
import { trophiesProvedBy } from './rules/progress/trophies';

const ledger: Ledger = {
  trophies: TROPHIES.all,
  records: storedProgress,
  provedTrophies: () => trophiesProvedBy(storedProgress.value),
  async standingsOf(player) {
    const { bestRuns } = await documentOf(player, PROGRESS);
    return HEISTS.map(({ id, name }): Standing => [name, bestRuns.find(({ world }) => world === id)?.score ?? 0]);
  },
};

export default ledger;
