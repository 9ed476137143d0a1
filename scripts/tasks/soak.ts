import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { Page } from '@playwright/test';
import { wholeNumber } from '../cli/command';
import { launchPacked } from '../drive/launch';
import { Failure } from '../failure';
import { readyElectron } from '../setup/runtime';
import { buildApp, projectRoot } from '../setup/tools';

/** One stored file, rewritten for ever with a counter in it. */
interface Target {
  read: unknown[];
  write: unknown[];
  valueFor(count: number): object;
  /** The last count reported as stored, and the last one sent. */
  stored: number;
  sent: number;
}

type Answer = { value?: unknown; problem: string | null };

const LONGEST_LIFE_MS = 400;

function targets(): Target[] {
  const sample = (name: string): object =>
    JSON.parse(readFileSync(path.join(projectRoot, 'test', 'fixtures', 'stored', 'v1', name), 'utf8')).data;
  const document = (name: string): Pick<Target, 'read' | 'write'> => ({
    read: ['readDocument', name],
    write: ['writeDocument', name],
  });
  const [arena, resume, settings] = [sample('magical-arena.json'), sample('resume.json'), sample('settings.json')];
  const { savedAt: _, ...save } = sample('save.txt') as { savedAt: string };
  const inAnHour = Date.now() + 3_000_000;
  const keys = (count: number): object => ({
    up: 'KeyW',
    down: 'KeyS',
    left: 'KeyA',
    right: 'KeyD',
    pause: 'KeyP',
    fire: `Key${count}`,
  });
  return [
    { ...document('lives'), valueFor: (count: number) => ({ left: 0, lockedUntil: inAnHour + count }) },
    { ...document('settings'), valueFor: (count: number) => ({ ...settings, keys: keys(count) }) },
    { ...document('magicalArena'), valueFor: (duelsFought: number) => ({ ...arena, duelsFought }) },
    {
      read: ['readSave', 'heist', 'soak'],
      write: ['writeSave', 'heist', 'soak'],
      valueFor: (undos: number) => ({ ...save, tally: { hints: [], undos } }),
    },
    {
      read: ['readResume', 'heist'],
      write: ['writeResume', 'heist'],
      valueFor: (undos: number) => ({ ...resume, tally: { hints: [], undos } }),
    },
  ].map((target) => ({ ...target, stored: 0, sent: 0 }));
}

function ask(page: Page, request: unknown[]): Promise<Answer> {
  return page.evaluate(`window.arcade.ask(...${JSON.stringify(request)})`);
}

/** Throws unless the file holds the last write reported as stored, or the one that was under way. */
async function verify(page: Page, target: Target): Promise<void> {
  const { value, problem } = await ask(page, target.read);
  const holds = (count: number): boolean =>
    count === 0
      ? value === null
      : Object.entries(target.valueFor(count)).every(([key, field]) =>
          isDeepStrictEqual((value as Record<string, unknown> | null)?.[key], field),
        );
  const found = [target.sent, target.stored].find(holds);
  if (problem || found === undefined)
    throw new Failure(`${target.read.join(' ')} lost write ${target.stored}: ${problem ?? JSON.stringify(value)}`);
  target.stored = target.sent = found;
}

async function writeUntilKilled(page: Page, target: Target): Promise<void> {
  for (;;) {
    const answer = await ask(page, [...target.write, target.valueFor(++target.sent)]).catch(() => null);
    if (!answer) return;
    if (answer.problem) throw new Failure(answer.problem);
    target.stored = target.sent;
  }
}

/** Kills the real app at random moments while it stores, and checks every restart. */
export async function run([typedKills = '200']: string[]): Promise<void> {
  const kills = wholeNumber('The number of kills', typedKills, 1, 100_000);
  const electron = readyElectron();
  buildApp();
  const dataFolder = mkdtempSync(path.join(tmpdir(), 'soak '));
  const files = targets();

  for (let life = 0; life <= kills; life++) {
    const app = await launchPacked(electron, dataFolder, [projectRoot]);
    const ended = once(app.process, 'exit');
    let writing: Promise<unknown> = Promise.resolve();
    try {
      await app.page.getByRole('button', { name: 'Records' }).waitFor();
      const warnings = await app.page.getByRole('alert').allTextContents();
      if (warnings.length > 0) throw new Failure(`After ${life} kills: ${warnings.join(' ')}`);
      for (const file of files) await verify(app.page, file);
      if (life === kills) break;
      writing = Promise.all(files.map((file) => writeUntilKilled(app.page, file)));
      await Promise.race([writing, setTimeout(Math.random() * LONGEST_LIFE_MS)]);
    } finally {
      app.process.kill('SIGKILL');
      await ended;
    }
    await writing;
  }

  const idle = files.find(({ stored }) => stored === 0);
  if (idle) throw new Failure(`${idle.write.join(' ')} never stored anything, so it was not tested.`);
  console.log(
    `${kills} kills during ${files.reduce((sum, { stored }) => sum + stored, 0)} writes: nothing was lost or damaged.`,
  );
  rmSync(dataFolder, { recursive: true, force: true, maxRetries: 10 });
}
