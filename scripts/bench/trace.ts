import type { BrowserContext } from '@playwright/test';

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** In microseconds. */
  dur?: number;
  args?: { name?: string };
}

/**
 * The longest task on the thread of any page, a map's included, by the clock on the wall.
 * Chromium's trace has every task, where a page's own observer is told only of those over 50 ms.
 */
export async function longestTaskMs(context: BrowserContext, during: () => Promise<unknown>): Promise<number> {
  const browser = context.browser();
  if (!browser) throw new Error('The app cannot be traced');
  await browser.startTracing(undefined, { categories: ['toplevel'] });
  await during();
  const { traceEvents }: { traceEvents: TraceEvent[] } = JSON.parse(String(await browser.stopTracing()));
  const threadOf = ({ pid, tid }: TraceEvent): string => `${pid} ${tid}`;
  const pages = new Set(traceEvents.filter(({ args }) => args?.name === 'CrRendererMain').map(threadOf));
  const tasks = traceEvents.filter((event) => event.name.endsWith('RunTask') && pages.has(threadOf(event)));
  if (tasks.length === 0) throw new Error('The trace has no tasks of any page');
  return tasks.reduce((longest, { dur = 0 }) => Math.max(longest, dur), 0) / 1000;
}
