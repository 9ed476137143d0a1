import { advise } from '../../renderer/games/magical-arena/modes/ascent/bots/planner';
import {
  afterMove,
  isFightMove,
  isOver,
  movesOf,
  moveText,
  newRun,
} from '../../renderer/games/magical-arena/modes/ascent/rules/run';
import { makeMove } from '../../scripts/drive/climber';
import { click, rest } from '../../scripts/drive/hand';
import { expect, test } from './support/arcade';

/** The planner wins on this seed. */
const START = { seed: 2, fighter: 'challenger', rank: 0 };

async function beginClimb(arcade, seed) {
  const page = await arcade.start();
  await arcade.press('Magical Arena', 'The Ascent');
  await page.getByLabel('Seed').fill(String(seed));
  await arcade.press('Begin the climb');
  return page;
}

/** Follows the planner in the window and in the rules alike. */
async function climbUntil(page, from, isThere) {
  let run = from;
  while (!isThere(run)) {
    const move = advise(run);
    if (isFightMove(move)) await makeMove(page, move);
    else await click(page.locator('.offers button').nth(movesOf(run).map(moveText).indexOf(moveText(move))));
    run = afterMove(run, move);
  }
  return run;
}

test('a run is won across a restart that changes no die, opens a rank, and is kept in Records', async ({ arcade }) => {
  test.setTimeout(180_000);
  let page = await beginClimb(arcade, START.seed);
  const midway = await climbUntil(
    page,
    newRun(START),
    ({ floor, stage }) => floor >= 2 && stage.kind === 'fight' && stage.clash.isHandled,
  );
  const table = () =>
    page
      .locator('.ascent-table')
      .getByRole('img')
      .evaluateAll((dice) => dice.map((die) => die.ariaLabel));
  const before = await table();

  page = await arcade.restart();
  await arcade.press(`Magical Arena Continue: floor ${midway.floor + 1}`);
  await expect.poll(table).toEqual(before);
  await climbUntil(page, midway, isOver);
  await expect(page.getByRole('main')).toContainText(/The tower is yours!.*The dice were.*rank of Squire is open/);
  await arcade.press('Climb again');
  await expect(page.getByRole('radio')).toHaveCount(2);

  page = await arcade.restart();
  await arcade.recordsOf('Magical Arena');
  await expect(page.getByRole('article')).toContainText(/Reached the top.*Seed 2/);
  await expect(page.getByRole('article').getByRole('img')).toHaveCount(9);
});

test('dice are dragged and clicked, Escape puts a tool down, and a climb is not replaced unasked', async ({
  arcade,
}) => {
  const page = await beginClimb(arcade, 4);
  const status = page.getByRole('status');
  await rest(page);
  await arcade.button('Die 1: 2').dragTo(page.getByRole('group', { name: 'your guard' }));
  await expect(status).toContainText('You 80 → 72Champion 65 → 57');
  await arcade.press('Die 1: 2, to guard');
  await expect(status).toContainText('You 80 → 78Champion 65 → 63');

  await arcade.press('Reroll');
  await expect(status).toContainText('Reroll which die?');
  await page.keyboard.press('Escape');
  await expect(status).toContainText('You 80 → 78');
  await arcade.button('Die 1').dragTo(arcade.button('Reroll ×4'));
  await expect(arcade.button('Reroll ×3')).toBeVisible();

  for (const key of ['r', '2']) await page.keyboard.press(key);
  await expect(arcade.button('Commit')).toBeFocused();

  await arcade.press('Leave the tower', 'The Ascent', 'Begin the climb', 'Keep it', 'Continue from floor 1');
  await expect(arcade.button('Reroll ×2')).toBeVisible();
  await arcade.press('Leave the tower', 'The Ascent', 'Begin the climb', 'Start the new climb');
  await expect(arcade.button('Reroll ×4')).toBeVisible();
  await expect.poll(() => JSON.parse(arcade.read('magical-arena.json')).data.ascent.runs).toBe(1);
});
