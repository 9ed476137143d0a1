import type { Page } from '@playwright/test';
import { FIRST_PLAYER } from '../../renderer/core/players';
import { dayOf } from '../../renderer/platform/dates';
import { ask } from './ask';
import { BoomPlayer } from './boom-player';
import { fightOn, makeMove } from './climber';
import type { Guide } from './guide';
import { tap } from './hand';
import { veteran } from './veteran';

/** A Wednesday. The challenges differ from day to day, and the tour must not. */
const NOON = new Date(2027, 0, 20, 12).getTime();
const RECORDS = [
  ['boom', 'Dragon Boom', '.boom-chapters'],
  ['thief', 'Master Jewel Thief', '.thief-case'],
  ['quest', 'Hero’s Quest', '.quest-roll'],
  ['arena', 'Magical Arena', '.arena-roll'],
  ['players', 'Players', '.standings tbody tr'],
] as const;

/** From now on, and after a reload too. */
export async function setTheClock(page: Page, moment: number): Promise<void> {
  const shift = `{ const real = Date.now; Date.now = () => real() + ${moment - Date.now()}; }`;
  await page.addInitScript(shift);
  await page.evaluate(shift);
}

/** Takes the first move on offer until a dialog tells how the fight ended. */
export async function fightToTheEnd(page: Page): Promise<void> {
  const [actions, ending] = [page.locator('.quest-actions'), page.locator('dialog .run-summary')];
  for (await actions.waitFor(); !(await ending.isVisible()); await actions.or(ending).waitFor())
    await tap(page, 'Enter');
}

export async function records(guide: Guide, whose: string): Promise<void> {
  await guide.see(`records-${whose}-hoard`, 'Records', '.trophy-case');
  for (const [name, title, sign] of RECORDS) {
    await guide.page.getByRole('radio', { name: title }).check();
    await guide.see(`records-${whose}-${name}`, null, sign);
  }
  await guide.press('Back to the hall');
}

export async function calendar(guide: Guide): Promise<void> {
  const { page } = guide;
  await setTheClock(page, NOON);
  await guide.see('calendar-new', 'Daily challenges', '.month');
  await guide.see('calendar-board', 'Play: Daily board', '.boom-board:focus');
  const player = await BoomPlayer.atTheBoard(page);
  await player.fire(player.solution);
  await guide.see('calendar-board-cleared', null, '.boom-coach .stars');
  await guide.press('Leave the daily board');

  await guide.see('calendar-encounter', 'Play: Daily encounter', '.quest-actions');
  await fightToTheEnd(page);
  await guide.visit('calendar-encounter-ending');
  await guide.press('To the calendar', 'Play: Daily Ascent');
  await fightOn(page);
  await guide.press('Leave the tower');
  await guide.see('calendar', null, '.month');
  await guide.press('Back to the hall');
}

/** The screens that take hours of play to reach. */
export async function laterOn(guide: Guide): Promise<void> {
  const { page } = guide;
  const { documents, winningBlow } = veteran(dayOf(NOON));
  for (const [name, value] of Object.entries(documents)) await ask(page, ['writeDocument', FIRST_PLAYER, name, value]);
  await page.reload();
  await guide.see('hall-hoard', null, '.heap .treasure');

  await guide.see('journey-summit', 'Hero’s Quest', '.journey-camp');
  await guide.see('journey-last-fight', 'Draw swords', '.quest-actions');
  await fightToTheEnd(page);
  await guide.visit('journey-ending');
  await guide.press('Journey again', 'Back to the hall');

  await guide.see('ascent-top', 'Magical Arena', '.ascent-table');
  await makeMove(page, winningBlow);
  await guide.see('ascent-victory', null, '.ascent-ending');
  await guide.press('Leave the tower', 'Back to the hall', 'Change player', 'Add a player', /^Add$/, 'Done');
  await records(guide, 'veteran');
}
