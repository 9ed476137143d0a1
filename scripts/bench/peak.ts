import { everyModeFiles, playEveryMode } from './every-mode';
import { type Figures, median, repeated } from './measure';
import { megabytesOf } from './processes';
import type { Rig } from './rig';

const VISITS = 3;
const PRESSES = 2;
const IN_THE_HALL_MS = 2500;
const LOOK_EVERY_MS = 250;

/** Nothing is collected or reloaded on the way, so what one mode leaves behind counts against the next. */
async function visitOnce(rig: Rig): Promise<{ hall: number; peak: number }> {
  return rig.arcade(
    async ({ app: { page }, pid }) => {
      const hall = megabytesOf(pid);
      let peak = hall;
      const looking = setInterval(() => {
        peak = Math.max(peak, megabytesOf(pid));
      }, LOOK_EVERY_MS);
      await playEveryMode(page, PRESSES).finally(() => clearInterval(looking));
      return { hall, peak };
    },
    { files: await everyModeFiles(rig.scratchPath('Museum')), undisturbedMs: IN_THE_HALL_MS },
  );
}

export async function peakMemory(rig: Rig): Promise<Figures> {
  const visits = await repeated(VISITS, () => visitOnce(rig));
  return {
    hallMemoryMb: median(visits.map(({ hall }) => hall)),
    peakMemoryMb: median(visits.map(({ peak }) => peak)),
    peakMemoryRatio: median(visits.map(({ hall, peak }) => peak / hall)),
  };
}
