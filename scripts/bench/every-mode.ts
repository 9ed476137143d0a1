import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { Locator, Page } from '@playwright/test';
import { readWorldFolder } from '../../main/worlds/folder';
import { at } from '../../renderer/core/lists';
import { PROGRESS, SHELF } from '../../renderer/games/dragon-boom/contract';
import { RIDDLES } from '../../renderer/games/dragon-boom/modes/lantern-road/rules/riddles';
import { ROAD } from '../../renderer/games/dragon-boom/modes/lantern-road/rules/road';
import { jobFor } from '../../renderer/games/jewel-thief/night-work/job';
import { BoomPlayer } from '../drive/boom-player';
import { click, press, rest, tap } from '../drive/hand';
import { arrivedAt } from '../drive/road';
import { releasedSample } from '../drive/samples';
import { projectRoot } from '../setup/tools';
import { planted } from './tasks';

/** Presses a key or clicks a control, which must change something within `answer`, a selector. */
type Play = (what: string | Locator, answer: string) => Promise<void>;

export interface Press {
  mode: string;
  window: Page;
  answer: string;
}

interface Mode {
  name: string;
  /** From where the last mode's `leave` ended. */
  enter(page: Page): Promise<unknown>;
  /** A few presses of ordinary play, which can be repeated for ever. */
  round(page: Page, play: Play, number: number): Promise<unknown>;
  leave: (string | RegExp)[];
}

const BETWEEN_MS = 150;

/** A player to whom every mode is open. The editor writes to its world, so it is given a copy, in `folder`. */
export async function everyModeFiles(folder: string): Promise<Record<string, string>> {
  return {
    ...planted(folder, await readWorldFolder(path.join(projectRoot, 'data', 'starter'))),
    [PROGRESS.file]: PROGRESS.format.encode(arrivedAt(ROAD.length)),
    [SHELF.file]: releasedSample(SHELF.file),
  };
}

async function moveTheReticle(page: Page, play: Play): Promise<void> {
  for (const [across, down] of [
    ['ArrowRight', 'ArrowDown'],
    ['ArrowLeft', 'ArrowUp'],
  ] as const) {
    const isAcross = await page.getByRole('application', { name: 'of column' }).isVisible();
    await play(isAcross ? across : down, '.boom-board');
  }
}

async function shoot(page: Page, play: Play, shot: number): Promise<void> {
  const player = await BoomPlayer.atTheBoard(page);
  const slot = player.solution.slice(0, -1)[shot];
  if (slot === undefined) return;
  await player.aimAt(slot);
  await play('Enter', '.boom-round');
}

async function puzzle(page: Page, play: Play): Promise<void> {
  await shoot(page, play, 0);
  await play('z', '.boom-round');
  await moveTheReticle(page, play);
}

async function typing(page: Page, play: Play, number: number): Promise<void> {
  const line = at(['take all', 'look', 'undo'], number % 3);
  await page.getByLabel('Command').fill(line.slice(0, -1));
  await play(line.slice(-1), '.thief-prompt input');
  await play('Enter', '[role=log]');
}

async function onThePlan(page: Page, play: Play): Promise<void> {
  await page.getByRole('application').focus();
  await play('Space', '.plan');
  await play('Backspace', '.plan');
  await play(page.getByRole('radio', { name: 'Sneak' }), '.plan');
  await play(page.getByRole('radio', { name: 'Walk' }), '.plan');
  await play(page.locator('[data-move^=walk] > g').first(), '.plan');
  await page.getByRole('application').focus();
  await play('Backspace', '.plan');
}

async function say(page: Page, lines: readonly string[]): Promise<void> {
  for (const line of lines) {
    await page.getByLabel('Command').fill(line);
    await page.keyboard.press('Enter');
  }
}

/** Takes the first move on offer. Between fights, the first offer or the way to a new one is taken untimed. */
async function heroes(page: Page, play: Play): Promise<void> {
  const [actions, onward] = [page.locator('.quest-actions'), page.locator('.offers button, dialog .primary').first()];
  await actions.or(onward).first().waitFor();
  if (await onward.isVisible()) await click(onward);
  else await play('Enter', 'main');
}

async function climbing(page: Page, play: Play): Promise<void> {
  const table = page.locator('.ascent-table');
  const onward = page.locator('.offers button').or(page.getByRole('button', { name: /Climb again|Begin the climb/ }));
  await table.or(onward).first().waitFor();
  if (!(await table.isVisible())) return click(onward.first());
  const slots = await page.locator('.ascent-slot').count();
  for (const key of (await page.locator('.ascent-hand kbd').allTextContents()).slice(0, slots))
    await play(key, '.ascent-table');
  await play('Enter', 'main');
  await tap(page, 'Delete');
}

/** Always leaves a fight under way. */
async function rolling(page: Page, play: Play): Promise<void> {
  const [roll, again] = [page.getByRole('button', { name: 'Roll' }), page.getByRole('button', { name: 'Fight again' })];
  await play(roll, '.arena-centre');
  await roll.or(again).waitFor();
  if (await again.isVisible()) await click(again);
}

async function seatThreePeople(page: Page): Promise<void> {
  await page.locator('.quest-seat').first().waitFor();
  for (const person of await page.getByRole('radio', { name: 'Person' }).all()) await person.check();
  await page.getByLabel('Seed').fill('11');
}

const EVERY_MODE: Mode[] = [
  {
    name: 'road',
    enter: (page) => press(page, 'Dragon Boom', new RegExp(`^Board ${ROAD.length},`)),
    round: puzzle,
    leave: ['Back to the map'],
  },
  {
    name: 'riddle',
    enter: (page) => press(page, at(RIDDLES, 0).chapter.title, at(RIDDLES, 0).title),
    round: puzzle,
    leave: ['Back to the map', 'Against the clock'],
  },
  { name: 'practice', enter: (page) => press(page, 'Practice'), round: puzzle, leave: ['Leave practice'] },
  {
    name: 'designer',
    enter: (page) => press(page, 'Designer', 'Paint Crossroads').then(() => page.getByRole('application').focus()),
    async round(_, play) {
      for (const key of ['ArrowRight', 'l', 'Enter', 'z', 'ArrowLeft', 'm']) await play(key, '.boom-design');
    },
    leave: ['Back to the shelf', 'Leave the designer'],
  },
  {
    name: 'timed',
    enter: (page) => press(page, 'Hard'),
    async round(page, play, number) {
      await shoot(page, play, number);
      await moveTheReticle(page, play);
    },
    leave: ['Pause or leave', /^Leave/, 'Main menu', 'Back to the hall'],
  },
  {
    name: 'heist',
    enter: (page) => press(page, 'Master Jewel Thief', 'Begin the heist'),
    round: typing,
    leave: ['Back to the worlds'],
  },
  {
    name: 'plan',
    async enter(page) {
      await press(page, 'Go aboard');
      await say(page, ['take grapnel', 'take stethoscope', 'take lantern', 'go east']);
      await Promise.all([page.context().waitForEvent('page'), say(page, ['read map'])]);
    },
    round: onThePlan,
    leave: ['Back to the worlds'],
  },
  {
    name: 'nightWork',
    async enter(page) {
      const job = jobFor({ seed: 1, grade: 3, place: 'museum' });
      await press(page, 'The den', 'Enter a code…');
      await page.getByLabel('Code').fill(job.code);
      await page.keyboard.press('Enter');
      await press(page, 'To work');
    },
    round: onThePlan,
    leave: ['Back to the den', 'Back to the worlds'],
  },
  {
    name: 'editor',
    async enter(page) {
      await press(page, 'Workshop for The Harbour Museum');
      await page.locator('.thief-verdict.winnable').waitFor();
    },
    async round(_, play) {
      for (const key of ['ArrowUp', '3', 'Control+z', 'ArrowDown']) await play(key, '.workshop-sheet');
    },
    leave: ['Back to the worlds', 'Back to the hall'],
  },
  {
    name: 'match',
    async enter(page) {
      await press(page, 'Hero’s Quest', 'A match');
      await seatThreePeople(page);
      await press(page, 'Begin the match');
    },
    round: heroes,
    leave: ['Leave the match', 'Back to the crossroads'],
  },
  {
    name: 'quest',
    async enter(page) {
      await press(page, 'Choose the party');
      await page.getByRole('radio', { name: 'One player' }).check();
      await press(page, 'Set out');
    },
    round: heroes,
    leave: ['Leave the Quest', 'Back to the hall'],
  },
  {
    name: 'ascent',
    async enter(page) {
      await press(page, 'Magical Arena', 'Choose a fighter');
      await page.getByLabel('Seed').fill('4');
      await press(page, 'Begin the climb');
    },
    round: climbing,
    leave: ['Leave the tower'],
  },
  {
    name: 'duel',
    async enter(page) {
      await press(page, /^Duel/);
      await page.getByLabel('Seed').fill('8');
      await press(page, /^Fight/);
    },
    round: rolling,
    leave: ['Skip to the end', 'Leave the fight'],
  },
  {
    name: 'gauntlet',
    async enter(page) {
      await press(page, 'The Gauntlet');
      await page.getByRole('slider', { name: 'Points on health' }).press('End');
      await press(page, 'Commit and fight');
    },
    round: rolling,
    leave: ['Leave the fight', 'Back to the hall'],
  },
  {
    name: 'dailyBoard',
    enter: (page) => press(page, 'Daily challenges', 'Play: Daily board'),
    round: puzzle,
    leave: ['Leave the daily board', 'Back to the hall'],
  },
];

/**
 * Plays each mode in turn for at least `presses`, at a quick player's pace, from the hall and back to it. `around` is
 * given each press to make, in the window where the mode is played.
 */
export async function playEveryMode(
  page: Page,
  presses: number,
  around: (press: Press, make: () => Promise<void>) => Promise<void> = (_, make) => make(),
): Promise<void> {
  for (const { name, enter, round, leave } of EVERY_MODE) {
    await enter(page);
    const window = page.context().pages().at(-1) ?? page;
    await rest(window);
    let made = 0;
    const play: Play = async (what, answer) => {
      if (typeof what !== 'string') await what.hover();
      await setTimeout(BETWEEN_MS);
      await around({ mode: name, window, answer }, () => (typeof what === 'string' ? tap(window, what) : what.click()));
      made++;
    };
    for (let number = 0; made < presses; number++) await round(window, play, number);
    if (window !== page) await window.close();
    await press(page, ...leave);
  }
}
