import { duels } from '../../common/hosting';
import { snapshotOf } from '../../common/mode';
import { storedArena } from '../../documents';
import { afterDuel } from './rules/progress';

/** It shares the duel's one unfinished game. */
export const gauntletDuels = duels.with({
  async record(end) {
    const { champion, a } = end.setup;
    if (champion === null) return;
    const progress = afterDuel(storedArena.value, champion, a.build, end.duel.result === 'a');
    await storedArena.change({ ...progress, lastFinished: snapshotOf(end) });
  },
});
