import { sum } from '../../core/lists';
import { documentOf } from '../../platform/documents';
import type { Ledger, Standing } from '../../ui/ledger';
import { HEISTS } from './content/heists';
import { TROPHIES } from './content/trophies';
import { NIGHT_WORK, PROGRESS } from './contract';
import { storedNightWork, storedProgress } from './documents';
import { JOB_TROPHIES, jobTrophiesIn } from './night-work/content/trophies';
import { dailyJob } from './night-work/daily';
import { trophiesProvedBy } from './rules/progress/trophies';

const ledger: Ledger = {
  trophies: [...TROPHIES.all, ...JOB_TROPHIES.all],
  records: [storedProgress, storedNightWork],
  provedTrophies: () => [...trophiesProvedBy(storedProgress.value), ...jobTrophiesIn(storedNightWork.value)],
  daily: dailyJob,
  async standingsOf(player) {
    const [{ bestRuns }, { wins }] = await Promise.all([documentOf(player, PROGRESS), documentOf(player, NIGHT_WORK)]);
    return [
      ...HEISTS.map(
        ({ id, name }): Standing => [`Best score in ${name}`, bestRuns.find(({ world }) => world === id)?.score ?? 0],
      ),
      ['Jobs with every star', sum(Object.values(wins).map(({ perfect }) => perfect))],
    ];
  },
};

export default ledger;
