import { duels } from '../../common/hosting';
import { storedArena } from '../../documents';
import { afterDuel } from './rules/progress';
/** It shares the duel's one unfinished game, and counts among the duels fought. */
export const gauntletDuels = duels.with({
  async record(end) {
    const { champion, a } = end.setup;
    if (champion === null) return;
    const progress = afterDuel(storedArena.value, champion, a.build, end.duel.result === 'a');
    await Promise.all([storedArena.change(progress), duels.options.record?.(end)]);
  },
});
