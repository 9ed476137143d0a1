import type { Page } from '@playwright/test';
import { at } from '../../renderer/core/lists';
import { bestMoveIn } from '../../renderer/games/magical-arena/modes/ascent/bots/tactician';
import type { FightMove } from '../../renderer/games/magical-arena/modes/ascent/rules/moves';
import { fightOf } from '../../renderer/games/magical-arena/modes/ascent/rules/moves';
import { afterMove } from '../../renderer/games/magical-arena/modes/ascent/rules/run';
import type { Run } from '../../renderer/games/magical-arena/modes/ascent/schema';
import { TOOL_WORDS } from '../../renderer/games/magical-arena/modes/ascent/text/fight';
import { tap } from './hand';

/** The keys of the dice in the hand, in order. */
const keysIn = (page: Page): Promise<string[]> => page.locator('.ascent-hand kbd').allTextContents();

/** By the keyboard, with no die laid yet. */
export async function makeMove(page: Page, move: FightMove): Promise<void> {
  const keys = await keysIn(page);
  if (move.type === 'place') return tap(page, at(keys, move.strike), at(keys, move.guard), 'Enter');
  const key = TOOL_WORDS[move.type].label.charAt(0).toLowerCase();
  return tap(page, key, ...(move.type === 'jinx' ? [] : [at(keys, move.die)]));
}

/** Lays the dice in the order that they fell. */
export async function layOut(page: Page): Promise<void> {
  const slots = await page.locator('.ascent-slot').count();
  await tap(page, ...(await keysIn(page)).slice(0, slots));
}

/** Plays each hand as it fell, and skips the blows, until the fight is over. */
export async function fightOn(page: Page): Promise<void> {
  await page.locator('.ascent-table').waitFor();
  while (await page.locator('.ascent-table').isVisible()) {
    await layOut(page);
    await tap(page, 'Enter', 'Delete');
  }
}

/** Plays the fight that is on the screen as the tactician would, and returns the climb as that leaves it. */
export async function fightWell(page: Page, from: Run): Promise<Run> {
  let run = from;
  await page.locator('.ascent-table').waitFor();
  for (let fight = fightOf(run); fight && !fight.winner; fight = fightOf(run)) {
    const move = bestMoveIn(fight);
    await makeMove(page, move);
    run = afterMove(run, move);
  }
  return run;
}
