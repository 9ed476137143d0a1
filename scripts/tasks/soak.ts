import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { Page } from '@playwright/test';
import { settingsFile } from '../../main/storage/documents';
import { NO_DAYS } from '../../renderer/core/day-log';
import { FIRST_PLAYER } from '../../renderer/core/players';
import { SAID } from '../../renderer/core/remarks';
import type { AnswerOf, AppRequests, Read } from '../../renderer/core/requests';
import { PROGRESS, SHELF } from '../../renderer/games/dragon-boom/contract';
import { QUEST } from '../../renderer/games/heros-quest/contract';
import { NIGHT_WORK, resumeFormat, saveFormat, PROGRESS as THIEF } from '../../renderer/games/jewel-thief/contract';
import { ARENA } from '../../renderer/games/magical-arena/contract';
import { wholeNumber } from '../cli/command';
import { ask } from '../drive/ask';
import { launchPacked } from '../drive/launch';
import { releasedSample } from '../drive/samples';
import { Failure } from '../failure';
import { readyElectron } from '../setup/runtime';
import { buildApp, projectRoot } from '../setup/tools';
import { Edits } from '../soak/edits';
import { soakRestores } from '../soak/restores';
import { Upgrades } from '../soak/upgrades';
import { Worlds } from '../soak/worlds';

/** One stored file, rewritten for ever with a counter in it. */
interface Target {
  read: unknown[];
  write: unknown[];
  valueFor(count: number): object;
  /** For a request that reads more than the one file. */
  valueIn?(answer: unknown): Read<unknown>;
  /** The last count reported as stored, and the last one sent. */
  stored: number;
  sent: number;
}

const LONGEST_LIFE_MS = 400;
const LONGEST_SWEEP_S = 15;
const KILLS_FOR_EACH_IN_A_RESTORE = 5;

function targets(): Target[] {
  const document = (name: string): Pick<Target, 'read' | 'write'> => ({
    read: ['readDocument', FIRST_PLAYER, name],
    write: ['writeDocument', FIRST_PLAYER, name],
  });
  const arena = ARENA.format.decode(releasedSample('magical-arena.json', 3)).value;
  const quest = QUEST.format.decode(releasedSample('heros-quest.json', 3)).value;
  // Nothing here may earn a trophy, or the app itself would write the hoard.
  const nightWork = { ...NIGHT_WORK.format.decode(releasedSample(NIGHT_WORK.file)).value, pastCareers: [] };
  const shelf = SHELF.format.decode(releasedSample(SHELF.file)).value;
  const month = (name: string, best: object): Pick<Target, 'read' | 'write' | 'valueFor' | 'valueIn'> => ({
    read: ['readDays', FIRST_PLAYER, name],
    write: ['writeDays', FIRST_PLAYER, name, '2026-12'],
    valueFor: (tries) => ({ ...NO_DAYS, results: { 20812: { best, onTry: 1, tries } } }),
    valueIn(answer) {
      const { months, problems } = answer as AnswerOf<AppRequests['readDays']>;
      return { value: months['2026-12'] ?? null, problem: problems[0] ?? null };
    },
  });
  const resume = resumeFormat.decode(releasedSample('resume.json')).value;
  const save = saveFormat.decode(releasedSample('save.txt')).value;
  const settings = settingsFile.format.decode(releasedSample('settings.json')).value;
  const keys = (count: number): object => ({
    up: 'KeyW',
    down: 'KeyS',
    left: 'KeyA',
    right: 'KeyD',
    pause: 'KeyP',
    fire: `Key${count}`,
  });
  return [
    { ...document('lives'), valueFor: (checkedAt: number) => ({ left: 1, lockedUntil: null, checkedAt }) },
    { ...document('settings'), valueFor: (count: number) => ({ ...settings, keys: keys(count) }) },
    { ...document('magicalArena'), valueFor: (duelsFought: number) => ({ ...arena, duelsFought }) },
    { ...document('hoard'), valueFor: (day: number) => ({ treasures: [{ id: 'lantern', day }] }) },
    { ...document(SAID.name), valueFor: (times: number) => ({ topics: [{ topic: 'hall', times }] }) },
    { ...document('dragonBoom'), valueFor: (earlierStreak: number) => ({ ...PROGRESS.initial, earlierStreak }) },
    {
      ...document(THIEF.name),
      valueFor: (count: number) => ({
        ...THIEF.initial,
        leftOff: { world: 'heist', roomName: `Room ${count}`, dead: false },
      }),
    },
    {
      ...document('herosQuest'),
      valueFor: (played: number) => ({ ...quest, journeys: { ...quest.journeys, played } }),
    },
    { ...document(NIGHT_WORK.name), valueFor: (jobs: number) => ({ ...nightWork, wins: { 1: { jobs, perfect: 0 } } }) },
    {
      ...document(SHELF.name),
      valueFor: (count: number) => ({ boards: shelf.boards.map((board) => ({ ...board, title: `Board ${count}` })) }),
    },
    month('daily-job', { stars: 2, turns: 40 }),
    month('daily-ascent', { fightsWon: 3, rounds: 20 }),
    month('daily-board', { stars: 1 }),
    month('daily-encounter', { isWon: true, rounds: 4, glory: 31 }),
    {
      read: ['readSave', FIRST_PLAYER, 'heist', 'soak'],
      write: ['writeSave', FIRST_PLAYER, 'heist', 'soak'],
      valueFor: (undos: number) => ({ ...save, tally: { hints: [], undos } }),
    },
    {
      read: ['readResume', FIRST_PLAYER, 'heist'],
      write: ['writeResume', FIRST_PLAYER, 'heist'],
      valueFor: (undos: number) => ({ ...resume, tally: { hints: [], undos } }),
    },
  ].map((target) => ({ ...target, stored: 0, sent: 0 }));
}

/** Throws unless the file holds the last write reported as stored, or the one that was under way. */
async function verify(page: Page, target: Target): Promise<void> {
  const answer = await ask(page, target.read);
  const { value, problem } = target.valueIn?.(answer) ?? answer;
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

async function verifySwept(leftovers: () => string[]): Promise<void> {
  for (let seconds = 0; leftovers().length > 0; seconds++) {
    if (seconds === LONGEST_SWEEP_S) throw new Failure(`These were never swept: ${leftovers().join(', ')}`);
    await setTimeout(1000);
  }
}

/** Kills the real app at random moments while it stores and upgrades, and checks every restart. `--built` uses the last build. */
export async function run(args: string[]): Promise<void> {
  const [typedKills = '200'] = args.filter((arg) => arg !== '--built');
  const kills = wholeNumber('The number of kills', typedKills, 1, 100_000);
  const electron = readyElectron();
  if (!args.includes('--built')) buildApp();
  const dataFolder = mkdtempSync(path.join(tmpdir(), 'soak '));
  const files = targets();
  const upgrades = new Upgrades(dataFolder);
  const worlds = new Worlds(dataFolder);
  const edits = new Edits();
  await upgrades.layOut();
  worlds.layOut();

  for (let life = 0; life <= kills; life++) {
    const app = await launchPacked(electron, dataFolder, [projectRoot]);
    const ended = once(app.process, 'exit');
    let writing: Promise<unknown> = Promise.resolve();
    try {
      await app.page.getByRole('button', { name: 'Records' }).waitFor();
      const warnings = await app.page.getByRole('alert').allTextContents();
      if (warnings.length > 0) throw new Failure(`After ${life} kills: ${warnings.join(' ')}`);
      for (const file of files) await verify(app.page, file);
      await upgrades.verify(app.page);
      if (life === 0) for (const each of [worlds, edits]) await each.begin(app.page);
      edits.verify();
      await worlds.verify(app.page);
      if (life === kills) {
        await edits.edit(app.page);
        await verifySwept(() => [...worlds.leftovers, ...edits.leftovers]);
        break;
      }
      await upgrades.layOut();
      worlds.layOut();
      writing = Promise.all([
        ...files.map((file) => writeUntilKilled(app.page, file)),
        upgrades.readUntilKilled(app.page),
        worlds.changeUntilKilled(app.page),
        edits.editUntilKilled(app.page),
      ]);
      await Promise.race([writing, setTimeout(Math.random() * LONGEST_LIFE_MS)]);
    } finally {
      app.process.kill('SIGKILL');
      await ended;
    }
    await writing;
  }

  const idle = files.find(({ stored }) => stored === 0);
  if (idle) throw new Failure(`${idle.write.join(' ')} never stored anything, so it was not tested.`);
  if (upgrades.interrupted === 0) throw new Failure('No kill fell during the upgrades, so they were not tested.');
  const restoreKills = Math.ceil(kills / KILLS_FOR_EACH_IN_A_RESTORE);
  const restored = await soakRestores(electron, restoreKills);
  console.log(
    `${kills} kills during ${files.reduce((sum, { stored }) => sum + stored, 0)} writes, ${edits.made} edits and ${worlds.editions} editions of a world and ${worlds.moves} moves of a save, with ${upgrades.interrupted} kills part-way through upgrading a player's files, and ${restoreKills} more during ${restored} restores: nothing was lost or damaged.`,
  );
  rmSync(dataFolder, { recursive: true, force: true, maxRetries: 10 });
}
