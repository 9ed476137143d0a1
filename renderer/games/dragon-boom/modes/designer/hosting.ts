import { award } from '../../../../platform/hoard';
import { HostedMode, type TurnHost } from '../../../../platform/hosted-mode';
import { runJob } from '../../../../platform/jobs';
import { fieldOf, type Slot } from '../../../../platform/stored';
import { PUZZLES } from '../../common/hosting';
import { type PuzzleState, type Puzzling, starsEarned } from '../../common/mode';
import { latest, shelve } from './documents';
import { afterClearing, trophiesForDesign } from './rules/shelf';
import type { Shelved } from './schema';
import { verdictJob } from './workers/jobs';

/** Each board keeps an attempt of its own. A trick shot that one has laid out for oneself earns no trophy. */
export function openShelved(entry: Shelved): TurnHost<Puzzling> {
  const kept: Slot<Shelved> = {
    get value() {
      return latest(entry);
    },
    set: shelve,
  };
  const record = async (end: PuzzleState): Promise<void> => {
    const cleared = afterClearing(kept.value, starsEarned(end, entry.par ?? Infinity) ?? 0);
    await kept.set(cleared);
    const found = cleared.maker === 'player' && (await runJob(verdictJob, cleared.board));
    if (found && found !== 'failed') await award(trophiesForDesign(cleared, found.output));
  };
  const trophiesFor = entry.maker === 'player' ? undefined : PUZZLES.trophiesFor;
  return new HostedMode({ ...PUZZLES, slot: fieldOf(kept, 'attempt'), record, trophiesFor }).open(entry.board);
}
