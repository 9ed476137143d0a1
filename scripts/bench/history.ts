import { readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { logsByMonth } from '../../renderer/core/day-log';
import { range, sum } from '../../renderer/core/lists';
import { DAILY_CLIMBS } from '../../renderer/games/magical-arena/contract';
import { dailyStart } from '../../renderer/games/magical-arena/modes/ascent/rules/daily';
import { newRun } from '../../renderer/games/magical-arena/modes/ascent/rules/run';
import { dayOf } from '../../renderer/platform/dates';
import { makeMove } from '../drive/climber';
import { setTheClock } from '../drive/clock';
import { click, press } from '../drive/hand';
import { tourFiles } from '../drive/tour';
import { type Figures, median, repeated } from './measure';
import { processorSecondsOf } from './processes';
import type { Rig } from './rig';

/** A month's last day, when its file is at its largest. */
const NOON = new Date(2030, 0, 31, 12).getTime();
const MOVES = 60;
const SETTLING_MS = 2000;

/** The worst case: on each day, a climb was won and another left unfinished. */
function filesAfter(length: number): Record<string, string> {
  const days = range(length).map((ago) => dayOf(NOON) - 1 - ago);
  const each = <T>(valueOn: (day: number) => T): Record<string, T> =>
    Object.fromEntries(days.map((day) => [day, valueOn(day)]));
  const months = logsByMonth({
    attempts: each((day) => ({ run: newRun(dailyStart(day)), slip: null })),
    results: each(() => ({ best: { fightsWon: 10, rounds: 60 }, onTry: 1, tries: 1 })),
    onTime: each(() => 'won' as const),
  });
  return Object.fromEntries(
    [...months].map(([month, log]) => [`days/${DAILY_CLIMBS.name}/${month}.json`, DAILY_CLIMBS.format.encode(log)]),
  );
}

async function moveOn(page: Page): Promise<void> {
  const [table, offer, again] = [
    page.locator('.ascent-table'),
    page.locator('.offers button').first(),
    page.getByRole('button', { name: 'Climb again' }),
  ];
  await table.or(offer).or(again).waitFor();
  if (await table.isVisible()) await makeMove(page, { type: 'place', strike: 0, guard: 1 });
  else await click(offer.or(again));
}

function kilobytesWrittenSince(folder: string, moment: number): number {
  const stored = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) =>
    /\.json(\.previous)?$/.test(name),
  );
  const written = stored.map((name) => statSync(path.join(folder, name))).filter(({ mtimeMs }) => mtimeMs >= moment);
  return sum(written.map(({ size }) => size)) / 1024;
}

function costAfter(rig: Rig, days: number): Promise<{ ms: number; kilobytes: number }> {
  const files = { ...tourFiles({ reducedMotion: true, muted: true }), ...filesAfter(days) };
  return rig.arcade(
    async ({ app: { page }, pid, dataFolder }) => {
      await setTheClock(page, NOON);
      await press(page, 'Daily challenges', 'Play: Daily Ascent');
      await setTimeout(SETTLING_MS);
      const [beganAt, before] = [Date.now(), processorSecondsOf(pid)];
      await repeated(MOVES, () => moveOn(page));
      await setTimeout(SETTLING_MS);
      return {
        ms: (1000 * (processorSecondsOf(pid) - before)) / MOVES,
        kilobytes: kilobytesWrittenSince(dataFolder, beganAt),
      };
    },
    { files },
  );
}

/** What a move costs a player with a short history of daily challenges, and with a long one. */
export async function historyCost(rig: Rig): Promise<Figures> {
  const pairs = await repeated(3, async () => ({ short: await costAfter(rig, 100), long: await costAfter(rig, 1000) }));
  return {
    moveMsAt100Days: median(pairs.map(({ short }) => short.ms)),
    moveMsAt1000Days: median(pairs.map(({ long }) => long.ms)),
    moveKbAt100Days: median(pairs.map(({ short }) => short.kilobytes)),
    moveKbAt1000Days: median(pairs.map(({ long }) => long.kilobytes)),
    historyRatio: median(pairs.map(({ short, long }) => long.ms / short.ms)),
  };
}
