import { documentOf } from '../../platform/documents';
import type { Ledger } from '../../ui/ledger';
import { TROPHIES } from './common/content/trophies';
import { ARENA } from './contract';
import { storedArena } from './documents';
import { dailyAscent, dailyClimbs } from './modes/ascent/daily';
import { starsInAll } from './modes/gauntlet/rules/gauntlet';
import { trophiesProvedBy } from './trophies';

const ledger: Ledger = {
  trophies: TROPHIES.all,
  records: [storedArena],
  provedTrophies: () => trophiesProvedBy(storedArena.value, dailyClimbs.value.won),
  async standingsOf(player) {
    const progress = await documentOf(player, ARENA);
    return [
      ['Climbs won', progress.ascent.wins],
      ['Ranks won', progress.ascent.ranksWon],
      ['Gauntlet stars', starsInAll(progress)],
    ];
  },
  daily: dailyAscent,
};

export default ledger;
