import type { Page } from '@playwright/test';
import { moveText } from '../../renderer/games/heros-quest/common/rules/moves';
import { chooserOf } from '../../renderer/games/heros-quest/modes/quest/rules/choices';
import { type Deed, deedsFor, moveOf } from '../../renderer/games/heros-quest/modes/quest/rules/deeds';
import { fightOf } from '../../renderer/games/heros-quest/modes/quest/rules/fight';
import { type JourneyMove, movesOf } from '../../renderer/games/heros-quest/modes/quest/rules/moves';
import type { Journey } from '../../renderer/games/heros-quest/modes/quest/schema';
import { click, tap } from './hand';

/** Makes a person's move in the window, once it is asked for. */
export async function makeJourneyMove(page: Page, journey: Journey, move: JourneyMove): Promise<void> {
  const placeAmong = (moves: JourneyMove[]): number => moves.map(moveText).indexOf(moveText(move));
  const fight = chooserOf(journey) ? null : fightOf(journey);
  if (!fight) return click(page.locator('.offers button').nth(placeAmong(movesOf(journey))));

  await page.locator('.quest-actions').waitFor();
  const known = moveOf(fight.hero, move as Deed);
  const targets = deedsFor(fight, fight.hero, known);
  const key = (fight.hero.kit.moves.indexOf(known) + 1) % 10;
  return tap(page, key, ...(targets.length > 1 ? [placeAmong(targets) + 1] : []));
}

/** Takes the first move on offer until the fight is won. */
export async function fightToTheCampfire(page: Page): Promise<void> {
  const [actions, camp] = [page.locator('.quest-actions'), page.locator('.journey-camp')];
  for (await actions.waitFor(); !(await camp.isVisible()); await actions.or(camp).waitFor()) await tap(page, 'Enter');
}

/** Takes the first move on offer until a dialog tells how the fight ended. */
export async function fightToTheEnd(page: Page): Promise<void> {
  const [actions, ending] = [page.locator('.quest-actions'), page.locator('.journey-ending')];
  for (await actions.waitFor(); !(await ending.isVisible()); await actions.or(ending).waitFor())
    await tap(page, 'Enter');
}
