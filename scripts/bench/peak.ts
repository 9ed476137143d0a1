import { EVERY_MODE_FILES, playEveryMode } from './every-mode';
import type { Figures } from './measure';
import { megabytesOf } from './processes';
import type { Rig } from './rig';

const PRESSES = 4;
const IN_THE_HALL_MS = 2500;
const LOOK_EVERY_MS = 250;

/** Nothing is collected or reloaded on the way, so what one mode leaves behind counts against the next. */
export function peakMemory(rig: Rig): Promise<Figures> {
  return rig.arcade(
    async ({ app: { page }, pid }) => {
      const hall = megabytesOf(pid);
      let peak = hall;
      const looking = setInterval(() => {
        peak = Math.max(peak, megabytesOf(pid));
      }, LOOK_EVERY_MS);
      await playEveryMode(page, PRESSES).finally(() => clearInterval(looking));
      return { hallMemoryMb: hall, peakMemoryMb: peak, peakMemoryRatio: peak / hall };
    },
    { files: EVERY_MODE_FILES, undisturbedMs: IN_THE_HALL_MS },
  );
}
