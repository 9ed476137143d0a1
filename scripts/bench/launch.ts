import { DOCUMENTS } from '../../main/storage/documents';
import { releasedSample } from '../drive/samples';
import { type Figures, median, repeated } from './measure';
import { megabytesOf } from './processes';
import type { Rig, Subject } from './rig';

const PAIRS = 21;
const UNDISTURBED_MS = 2500;

interface Launch {
  ms: number;
  megabytes: number;
}

/** When the first paint and every picture marked `elementtiming` had reached the screen, and how many of those there were. */
const READ_PAINTS = `(() => {
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type: 'element', buffered: true });
  const pictures = observer.takeRecords().map(({ renderTime }) => renderTime);
  const [first] = performance.getEntriesByName('first-contentful-paint');
  return {
    at: performance.timeOrigin + Math.max(first.startTime, ...pictures),
    unpainted: document.querySelectorAll('img[elementtiming]').length - pictures.length,
  };
})()`;

/** React draws the hall, so its doors answer from the moment that they can be seen. */
async function launched({ app, pid, startedAt }: Subject): Promise<Launch> {
  const megabytes = megabytesOf(pid);
  const { at, unpainted } = await app.page.evaluate<{ at: number; unpainted: number }>(READ_PAINTS);
  if (unpainted > 0) throw new Error(`${unpainted} of the page's pictures have no time of painting`);
  return { ms: at - startedAt, megabytes };
}

/** A machine's speed drifts, so each launch is compared with the empty one next to it, and they take turns to go first. */
async function compared(
  empty: () => Promise<Launch>,
  arcade: () => Promise<Launch>,
): Promise<Record<'empty' | 'arcade' | 'ratio', Launch>> {
  const pairs = await repeated(PAIRS, async (number) =>
    number % 2 ? { empty: await empty(), arcade: await arcade() } : { arcade: await arcade(), empty: await empty() },
  );
  const medians = (of: (pair: (typeof pairs)[number], what: keyof Launch) => number): Launch => ({
    ms: median(pairs.map((pair) => of(pair, 'ms'))),
    megabytes: median(pairs.map((pair) => of(pair, 'megabytes'))),
  });
  return {
    empty: medians((pair, what) => pair.empty[what]),
    arcade: medians((pair, what) => pair.arcade[what]),
    ratio: medians((pair, what) => pair.arcade[what] / pair.empty[what]),
  };
}

export async function launchAndMemory(rig: Rig): Promise<Figures> {
  const first = { undisturbedMs: UNDISTURBED_MS };
  const { empty, arcade, ratio } = await compared(
    () => rig.emptyWindow(launched, first),
    () => rig.arcade(launched, first),
  );
  return {
    launchMs: arcade.ms,
    emptyLaunchMs: empty.ms,
    launchRatio: ratio.ms,
    memoryMb: arcade.megabytes,
    emptyMemoryMb: empty.megabytes,
    memoryRatio: ratio.megabytes,
  };
}

/** An everyday launch: Chromium's profile is there already, and so is progress in every game. */
export async function relaunch(rig: Rig): Promise<Figures> {
  const files = Object.fromEntries(
    [...DOCUMENTS.values()].map(({ path: name, format }) => [
      name,
      format.encode(format.decode(releasedSample(name)).value),
    ]),
  );
  const again = { returning: true, undisturbedMs: UNDISTURBED_MS };
  const launches = [() => rig.emptyWindow(launched, again), () => rig.arcade(launched, { ...again, files })] as const;
  for (const warmUp of launches) await warmUp();
  const { empty, arcade, ratio } = await compared(...launches);
  return { relaunchMs: arcade.ms, emptyRelaunchMs: empty.ms, relaunchRatio: ratio.ms };
}
