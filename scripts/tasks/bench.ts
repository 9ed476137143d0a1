import { frames, keyToReticle, memoryGrowth, minimised } from '../bench/app';
import { editsShown } from '../bench/edits';
import { historyCost } from '../bench/history';
import { launchAndMemory, relaunch } from '../bench/launch';
import type { Figures } from '../bench/measure';
import { peakMemory } from '../bench/peak';
import { pressToFrame } from '../bench/presses';
import { Rig } from '../bench/rig';
import { ruleFigures } from '../bench/rules';
import { hardPar, hints } from '../bench/solver';
import { longestTasks } from '../bench/tasks';
import { oneOf } from '../cli/command';
import { Failure } from '../failure';
import { withPackedCopy } from '../setup/packing';
import { readyElectron } from '../setup/runtime';

const PARTS = {
  launch: launchAndMemory,
  relaunch,
  frames,
  keys: keyToReticle,
  presses: pressToFrame,
  minimised,
  peak: peakMemory,
  growth: memoryGrowth,
  tasks: longestTasks,
  edits: editsShown,
  hints,
  par: hardPar,
  history: historyCost,
  rules: ruleFigures,
};
const PART_NAMES = Object.keys(PARTS) as (keyof typeof PARTS)[];

const FRAME_MS = 1000 / 60;
const TARGETS: Record<string, [bound: 'at most' | 'at least', limit: number]> = {
  launchRatio: ['at most', 1.4],
  relaunchRatio: ['at most', 1.4],
  memoryRatio: ['at most', 1.2],
  peakMemoryRatio: ['at most', 1.5],
  pressP95Ms: ['at most', 50],
  frameRatio: ['at least', 0.95],
  framesFromKeyToReticle: ['at most', 1],
  minimisedCpuPercent: ['at most', 1],
  memoryGrowthRatio: ['at most', 1.1],
  historyRatio: ['at most', 1.1],
  longestTaskMs: ['at most', 100],
  crowdedRoomTaskMs: ['at most', 100],
  editShownMs: ['at most', 100],
  slowestHintMs: ['at most', 100],
  // The fewest shots that a Hard board can take, at a quick player's 0.2 s each.
  slowestHardParMs: ['at most', 1400],
  hardBoardP99Ms: ['at most', FRAME_MS],
  ordinaryOddsMs: ['at most', FRAME_MS],
  lateCommandMs: ['at most', FRAME_MS],
  hardBotMoveMs: ['at most', 100],
  worldSizeRatio: ['at most', 15],
  manyGuardsReadMs: ['at most', 15_000],
};

const rounded = (value: number): number => Number(value.toPrecision(3));

function lineFor([name, value]: [string, number]): string {
  const [bound, limit] = TARGETS[name] ?? [];
  const isMet = limit !== undefined && (bound === 'at most' ? value <= limit : value >= limit);
  const verdict = limit === undefined ? '' : `  ${isMet ? 'met' : 'MISSED'}: ${bound} ${rounded(limit)}`;
  return `${name.padEnd(24)}${String(rounded(value)).padStart(8)}${verdict}`;
}

/** `--json` prints one object. Naming parts, such as `launch frames`, runs only those. */
export async function run(args: string[]): Promise<void> {
  if (process.platform !== 'linux')
    throw new Failure('The benchmark reads memory and processor use from /proc, so it runs on Linux.');
  const named = args.filter((arg) => arg !== '--json').map((arg) => oneOf('A part', arg, PART_NAMES));
  const electron = readyElectron();
  const figures: Figures = {};

  await withPackedCopy(async (executable) => {
    const rig = await Rig.setUp(executable, electron);
    try {
      for (const part of named.length > 0 ? named : PART_NAMES) {
        console.error(`Measuring ${part}…`);
        Object.assign(figures, await PARTS[part](rig));
      }
    } finally {
      rig.clearAway();
    }
  });
  console.log(args.includes('--json') ? JSON.stringify(figures) : Object.entries(figures).map(lineFor).join('\n'));
}
