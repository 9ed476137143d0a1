import type { Page } from '@playwright/test';
import { MOVES } from '../../renderer/games/heros-quest/common/rules/hero-fight';
import { moveText } from '../../renderer/games/heros-quest/common/rules/moves';
import { deedsFor } from '../../renderer/games/heros-quest/modes/quest/rules/deeds';
import type { Action } from '../../renderer/games/heros-quest/modes/quest/rules/field';
import {
  type JourneyMove,
  lastFightOf,
  monsterFightOf,
  movesOf,
} from '../../renderer/games/heros-quest/modes/quest/rules/moves';
import type { Journey } from '../../renderer/games/heros-quest/modes/quest/schema';
import { click, tap } from './hand';

/** Makes a person's move in the window, once it is asked for. */
export async function makeJourneyMove(page: Page, journey: Journey, move: JourneyMove): Promise<void> {
  const placeAmong = (moves: JourneyMove[]): number => moves.map(moveText).indexOf(moveText(move));
  const [fight, lastFight] = [monsterFightOf(journey), lastFightOf(journey)];
  if (!fight && !lastFight) return click(page.locator('.offers button').nth(placeAmong(movesOf(journey))));

  await page.locator('.quest-actions').waitFor();
  if (lastFight) return tap(page, placeAmong(MOVES[lastFight.hero.heroClass]) + 1);
  const action = move.type as Action;
  const targets = fight ? deedsFor(fight, action) : [];
  return tap(page, (fight?.actions.indexOf(action) ?? 0) + 1, ...(targets.length > 1 ? [placeAmong(targets) + 1] : []));
}

/** Takes the first move on offer until the fight is won. */
export async function fightToTheCampfire(page: Page): Promise<void> {
  const [actions, camp] = [page.locator('.quest-actions'), page.locator('.journey-camp')];
  for (await actions.waitFor(); !(await camp.isVisible()); await actions.or(camp).waitFor()) await tap(page, 'Enter');
}

/** Takes the first move on offer until a dialog tells how the fight ended. */
export async function fightToTheEnd(page: Page): Promise<void> {
  const [actions, ending] = [page.locator('.quest-actions'), page.locator('dialog .run-summary')];
  for (await actions.waitFor(); !(await ending.isVisible()); await actions.or(ending).waitFor())
    await tap(page, 'Enter');
}
