import type { Page } from '@playwright/test';
import { deedsFor } from '../../renderer/games/heros-quest/journey/deeds';
import type { Action } from '../../renderer/games/heros-quest/journey/field';
import {
  encounterOf,
  finaleOf,
  type JourneyMove,
  movesOf,
  moveText,
} from '../../renderer/games/heros-quest/journey/moves';
import type { Journey } from '../../renderer/games/heros-quest/journey/stored';
import { MOVES } from '../../renderer/games/heros-quest/rules/fight';
import { click, tap } from './hand';

/** Makes a person's move in the window, once it is asked for. */
export async function makeJourneyMove(page: Page, journey: Journey, move: JourneyMove): Promise<void> {
  const placeAmong = (moves: JourneyMove[]): number => moves.map(moveText).indexOf(moveText(move));
  const [encounter, finale] = [encounterOf(journey), finaleOf(journey)];
  if (!encounter && !finale) return click(page.locator('.offers button').nth(placeAmong(movesOf(journey))));

  await page.locator('.quest-actions').waitFor();
  if (finale) return tap(page, placeAmong(MOVES[finale.hero.heroClass]) + 1);
  const action = move.type as Action;
  const targets = encounter ? deedsFor(encounter, action) : [];
  return tap(
    page,
    (encounter?.actions.indexOf(action) ?? 0) + 1,
    ...(targets.length > 1 ? [placeAmong(targets) + 1] : []),
  );
}

/** Takes the first move on offer until the fight is won. */
export async function fightToTheCampfire(page: Page): Promise<void> {
  const [actions, camp] = [page.locator('.quest-actions'), page.locator('.journey-camp')];
  for (await actions.waitFor(); !(await camp.isVisible()); await actions.or(camp).waitFor()) await tap(page, 'Enter');
}
