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
    unpainted: document.images.length - pictures.length,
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
export async function launchAndMemory(rig: Rig): Promise<Figures> {
  const empty = (): Promise<Launch> => rig.emptyWindow(launched, UNDISTURBED_MS);
  const arcade = (): Promise<Launch> => rig.arcade(launched, { undisturbedMs: UNDISTURBED_MS });
  const pairs = await repeated(PAIRS, async (number) =>
    number % 2 ? { empty: await empty(), arcade: await arcade() } : { arcade: await arcade(), empty: await empty() },
  );

  const of = (who: 'empty' | 'arcade', what: keyof Launch): number => median(pairs.map((pair) => pair[who][what]));
  const ratioOf = (what: keyof Launch): number => median(pairs.map((pair) => pair.arcade[what] / pair.empty[what]));
  return {
    launchMs: of('arcade', 'ms'),
    emptyLaunchMs: of('empty', 'ms'),
    launchRatio: ratioOf('ms'),
    memoryMb: of('arcade', 'megabytes'),
    emptyMemoryMb: of('empty', 'megabytes'),
    memoryRatio: ratioOf('megabytes'),
  };
}
