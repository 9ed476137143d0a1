import type { Page } from '@playwright/test';
import type { FightMove } from '../../renderer/games/magical-arena/modes/ascent/rules/run';
import { TOOL_WORDS } from '../../renderer/games/magical-arena/modes/ascent/text';
import { tap } from './hand';

/** By the keyboard, with no die placed yet. */
export async function makeMove(page: Page, move: FightMove): Promise<void> {
  if (move.type !== 'place') {
    const key = TOOL_WORDS[move.type].label.charAt(0).toLowerCase();
    return tap(page, key, ...(move.type === 'jinx' ? [] : [move.die + 1]));
  }
  const isPair = (await page.locator('.ascent-hand button').count()) === 2;
  return tap(page, move.strike + 1, ...(isPair ? [] : [move.guard + 1]), 'Enter');
}

/** Strikes with the first die until the fight is over. */
export async function fightOn(page: Page): Promise<void> {
  await page.locator('.ascent-table').waitFor();
  while (await page.locator('.ascent-table').isVisible()) await makeMove(page, { type: 'place', strike: 0, guard: 1 });
}
