import { appendFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { range } from '../../renderer/core/lists';
import { grouped } from '../../renderer/core/words';
import { resumeFormat } from '../../renderer/games/jewel-thief/contract';
import type { WorldFiles } from '../../renderer/games/jewel-thief/world/files';
import { press, rest } from '../drive/hand';
import { gridWorld } from './grid-world';
import { type Figures, median, repeated } from './measure';
import type { Rig, Subject } from './rig';
import { longestTaskMs } from './trace';

const ROUNDS = 3;
const ROOMS = 4000;
const THINGS = 3000;
/** Long enough for whatever an action set going to fall within its trace. */
const SETTLING_MS = 700;

const CROWDED: WorldFiles = {
  failures: [],
  files: {
    rooms: {
      name: 'Room.txt',
      text: 'R1%F1%Door%A door.%R2,-1,-1,-1%0\nR2%F1%Store%Shelves.%R3,R1,-1,-1%0\nR3%F1%Yard%Air.%-1,R2,-1,-1%0',
    },
    items: {
      name: 'item.txt',
      text: range(THINGS)
        .map((thing) => `I${thing}%Trinket ${thing}%It shines.%useable%0%1%R2`)
        .join('\n'),
    },
  },
};

/** Writes a world's folder, and returns the files of a data folder that lists it. */
export function planted(folder: string, { files }: WorldFiles): Record<string, string> {
  mkdirSync(folder, { recursive: true });
  for (const { name, text } of Object.values(files)) writeFileSync(path.join(folder, name), text);
  return { 'worlds.json': JSON.stringify({ version: 1, data: [folder] }) };
}

async function seen(page: Page, selector: string, hasText?: string): Promise<void> {
  await page.locator(selector, { hasText }).first().waitFor();
  await setTimeout(SETTLING_MS);
}

async function say(page: Page, line: string): Promise<void> {
  await page.locator('.thief-prompt input').fill(line);
  await page.keyboard.press('Enter');
}

async function openMap(page: Page): Promise<Page> {
  const [map] = await Promise.all([page.context().waitForEvent('page'), say(page, 'read map')]);
  await seen(map, '[data-here]');
  return map;
}

/** Drags the plan, zooms out step by step through every level of detail, and shows it whole. */
async function lookAround(page: Page): Promise<void> {
  const frame = await page.locator('[role=application]').boundingBox();
  if (!frame) throw new Error('There is no map to look at');
  await page.mouse.move(frame.x + frame.width - 20, frame.y + frame.height - 20);
  await page.mouse.down();
  await page.mouse.move(frame.x + 20, frame.y + 20, { steps: 10 });
  await page.mouse.up();
  await repeated(8, async () => {
    await page.locator('[aria-label="Zoom out"]').click();
    await setTimeout(300);
  });
  await rest(page);
  await page.locator('button:has-text("Whole floor"), [aria-label="Whole floor"]').click();
  await setTimeout(SETTLING_MS);
}

async function inTheWorkshop({ app: { page, context } }: Subject, folder: string): Promise<Figures> {
  await press(page, 'Master Jewel Thief');
  return {
    workshopOpenTaskMs: await longestTaskMs(context, async () => {
      await press(page, 'Workshop for Grid');
      await seen(page, '.thief-verdict.winnable');
    }),
    workshopClickTaskMs: await longestTaskMs(context, async () => {
      for (const room of [1, 21, 22]) {
        await page.locator(`[data-room=R${room}]`).click();
        await seen(page, '.workshop-palette', `Room ${room}`);
      }
      await lookAround(page);
    }),
    workshopSaveTaskMs: await longestTaskMs(context, async () => {
      appendFileSync(path.join(folder, 'item.txt'), '\nX1%Novelty%It is new.%useable%0%1%R1');
      await seen(page, '.thief-verdict.winnable', `${grouped(ROOMS / 4 + 1)} things`);
    }),
    trialTaskMs: await longestTaskMs(context, async () => {
      await page.locator('button', { hasText: 'Play from' }).click();
      await seen(page, '.thief-page');
    }),
  };
}

/** The files of a data folder whose game in progress has seen every room, which is the most that a map can hold. */
async function withEveryRoomSeen({ app: { page }, dataFolder }: Subject): Promise<Record<string, string>> {
  await press(page, 'Master Jewel Thief', /^Grid/);
  await say(page, 'look');
  await seen(page, '.echo', 'look');
  const saves = readdirSync(path.join(dataFolder, 'worlds'), { recursive: true, encoding: 'utf8' });
  const names = [
    'worlds.json',
    ...saves.filter((name) => name.endsWith('.json')).map((name) => path.join('worlds', name)),
  ];
  return Object.fromEntries(
    names.map((name) => {
      const text = readFileSync(path.join(dataFolder, name), 'utf8');
      if (path.basename(name) !== 'resume.json') return [name, text];
      const resume = resumeFormat.decode(text).value;
      const marks = [...new Set([...resume.state.marks, ...range(ROOMS).map((room) => `room:R${room}`)])];
      return [name, resumeFormat.encode({ ...resume, state: { ...resume.state, marks } })];
    }),
  );
}

async function inPlay({ app: { page, context } }: Subject): Promise<Figures> {
  await press(page, 'Master Jewel Thief');
  const playOpenTaskMs = await longestTaskMs(context, async () => {
    await press(page, /^Grid/);
    await seen(page, '.thief-page');
  });
  let map = page;
  const mapOpenTaskMs = await longestTaskMs(context, async () => {
    map = await openMap(page);
  });
  await map.locator('[data-room=R21]').waitFor();
  const moveTaskMs = await longestTaskMs(context, async () => {
    await repeated(10, async (move) => {
      await say(page, 'south');
      await map.locator(`[data-here][data-room=R${20 * (move + 1)}]`).waitFor();
    });
    await map.locator('[data-room=R181]').click();
    await seen(map, '[data-here][data-room=R181]');
    await lookAround(map);
  });
  return { playOpenTaskMs, mapOpenTaskMs, moveTaskMs };
}

async function inTheCrowdedRoom({ app: { page, context } }: Subject): Promise<number> {
  await press(page, 'Master Jewel Thief', /^Crowded/);
  await openMap(page);
  return longestTaskMs(context, async () => {
    for (const line of ['north', 'take trinket 2999', 'look']) {
      await say(page, line);
      await seen(page, '.echo', line);
    }
  });
}

export async function longestTasks(rig: Rig): Promise<Figures> {
  const [grid, crowded] = [rig.scratchPath('Grid'), rig.scratchPath('Crowded')];
  const explored = await rig.arcade(withEveryRoomSeen, { files: planted(grid, gridWorld(ROOMS)) });
  const rounds = await repeated(ROUNDS, async (): Promise<Figures> => {
    const files = planted(grid, gridWorld(ROOMS));
    const playing = await rig.arcade(inPlay, { files: explored });
    const steps = { ...(await rig.arcade((subject) => inTheWorkshop(subject, grid), { files })), ...playing };
    const crowdedRoomTaskMs = await rig.arcade(inTheCrowdedRoom, { files: planted(crowded, CROWDED) });
    return { ...steps, longestTaskMs: Math.max(...Object.values(steps)), crowdedRoomTaskMs };
  });
  const across = (name: string): number[] => rounds.flatMap((round) => round[name] ?? []);
  return {
    ...Object.fromEntries(Object.keys(rounds[0] ?? {}).map((name) => [name, median(across(name))])),
    worstRoundTaskMs: Math.max(...across('longestTaskMs')),
  };
}
