import { ARENA } from '../../renderer/games/magical-arena/contract';
import { outlookOf } from '../../renderer/games/magical-arena/modes/ascent/rules/layout';
import { fightOf } from '../../renderer/games/magical-arena/modes/ascent/rules/moves';
import { newRun } from '../../renderer/games/magical-arena/modes/ascent/rules/run';
import { fightWell, layOut, makeMove } from '../../scripts/drive/climber';
import { click, rest, tap } from '../../scripts/drive/hand';
import { releasedSample } from '../../scripts/drive/samples';
import { arenaAtTheTop, arenaWith, climbBy } from '../../scripts/drive/veteran';
import { expect, test } from './support/arcade';
import { covered } from './support/clipping';
import { BUTTONS, connectAPad } from './support/gamepad';
import { startTour } from './support/touring';

const RUN = newRun({ seed: 4, fighter: 'challenger', rank: 0, locked: [] });

async function beginClimb(arcade) {
  const page = await arcade.start();
  await arcade.press('Magical Arena', 'Choose a fighter');
  await page.getByLabel('Seed').fill('4');
  await arcade.press('Begin the climb');
  await page.locator('.ascent-table').waitFor();
  return page;
}

const labelsOf = (locator) => locator.evaluateAll((each) => each.map(({ ariaLabel }) => ariaLabel));
const diceIn = (page) => labelsOf(page.locator('.ascent-table').getByRole('img', { name: 'Die' }));
const laidIn = async (page) => (await labelsOf(page.locator('.ascent-slot'))).map((label) => label.split(': ')[1]);

test('a whole hand is shown before it is committed, comes true, and is not changed by a restart', async ({
  arcade,
}) => {
  let page = await beginClimb(arcade);
  const { after } = outlookOf(fightOf(RUN), [0, 1, 2, 3, 4, 5]);
  await layOut(page);
  await expect(page.getByRole('status')).toContainText(
    `You 80 → ${after.you.health} Champion 160 → ${after.foe.health}`,
  );
  await tap(page, 'Enter');
  await expect(page.locator('.meter b')).toHaveText([`${after.you.health} / 80`, `${after.foe.health} / 160`]);
  await expect(page.locator('.ascent-slot')).toHaveCount(6);
  await makeMove(page, { type: 'reroll', die: 0 });
  const before = await diceIn(page);

  page = await arcade.restart();
  await arcade.press('Magical Arena Continue: floor 1');
  await expect.poll(() => diceIn(page)).toEqual(before);
  await expect(arcade.button('Reroll ×2')).toBeVisible();
});

test('dice are dragged, clicked and swapped, and Escape puts a tool down', async ({ arcade }) => {
  const page = await beginClimb(arcade);
  const faces = RUN.stage.fight.table.hand.map(({ face }) => String(face));
  await rest(page);
  await arcade.button('Die 1').dragTo(arcade.button('Exchange 3, guard'));
  await arcade.press('Die 6');
  expect(await laidIn(page)).toEqual([faces[5], 'empty', 'empty', 'empty', 'empty', faces[0]]);
  await arcade.press('Exchange 1, strike', 'Exchange 3, guard');
  expect(await laidIn(page)).toEqual([faces[0], 'empty', 'empty', 'empty', 'empty', faces[5]]);
  await tap(page, 'Backspace');
  expect(await laidIn(page)).toEqual([faces[0], 'empty', 'empty', 'empty', 'empty', 'empty']);

  await arcade.press('Reroll');
  await expect(page.getByRole('status')).toContainText('Reroll which die?');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('status')).toContainText('Lay a strike');
  await arcade.button('Die 2').dragTo(arcade.button('Reroll ×3'));
  await expect(arcade.button('Reroll ×2')).toBeVisible();

  await arcade.press('Die 3', 'Exchange 3, guard', 'Commit 1', 'Die 4');
  expect(await laidIn(page)).toEqual([faces[3], 'empty', 'empty', 'empty']);
});

test('a hand is laid out and committed with a gamepad, which reaches the slots too', async ({ arcade }) => {
  const page = await beginClimb(arcade);
  const press = await connectAPad(page);
  await rest(page);
  await press(BUTTONS.up);
  await expect(page.locator('.ascent-slot:focus')).toHaveCount(1);
  await arcade.button('Die 1').focus();
  for (let die = 1; die < 6; die++) await press(BUTTONS.confirm, BUTTONS.right);
  await press(BUTTONS.confirm);
  await expect(arcade.button('Commit')).toBeFocused();
  await rest(page);
  await press(BUTTONS.confirm);
  const { after } = outlookOf(fightOf(RUN), [0, 1, 2, 3, 4, 5]);
  await expect(page.locator('.meter b').last()).toHaveText(`${after.foe.health} / 160`);
});

test('at any text size, a hand with every tool and a champion with every rule are seen whole', async ({ arcade }) => {
  const run = climbBy({ stop: 'rest', champion: 'dragon-knight' }, 9);
  run.relics.push('jewellers-chisel', 'thiefs-glove', 'deep-pocket', 'wolf-pelt', 'siege-ladder', 'vial-of-rust');
  Object.assign(run.stage.fight, { poison: 12, round: 10, edge: 4, brace: 2, lastStrike: 1 });
  arcade.write(ARENA.file, ARENA.format.encode(arenaWith(run)));
  const page = await startTour(arcade, {});
  await arcade.press('Magical Arena');
  await page.locator('.ascent-table').waitFor();
  await layOut(page);
  await expect(page.locator('.ascent-tools button')).toHaveCount(7);
  await expect(page.locator('.ascent-rule')).toContainText(/Dragonfire.*Pride.*Poison.*Furious/);
  for (const size of ['125%', '200%']) {
    await arcade.press('Settings');
    await page.getByRole('radio', { name: size }).check();
    await arcade.press('Done');
    await expect(page.locator('.ascent-table')).toBeInViewport({ ratio: 0.995 });
    expect(await page.evaluate(covered), size).toEqual([]);
  }
});

test('a climb is not replaced unasked, its seed is not kept, and giving up is recorded and unlocks a relic', async ({
  arcade,
}) => {
  const page = await beginClimb(arcade);
  await fightWell(page, RUN);
  await click(page.locator('.offers button').first());
  await expect(page.locator('.ascent-foe i')).toHaveText(Array(3).fill(/ wins in 20, with about \d+ health left/));
  await page.locator('.offers button').nth(1).focus();
  await expect(page.locator('.ascent-pointed-at')).toContainText(/Toadstool Twins.*Mirror/);
  await arcade.press('Leave the tower', 'Choose a fighter');
  await expect(page.getByLabel('Seed')).toHaveValue('');
  await arcade.press('Begin the climb', 'Keep it', 'Continue from floor 2', 'Give up');
  await click(page.getByRole('dialog').getByRole('button', { name: 'Give up' }));
  await expect(page.getByRole('main')).toContainText('unlock 7 more relics');
  await expect(arcade.button('Continue')).toHaveCount(0);
  await arcade.press('Back to the arena', 'Back to the hall');
  await expect(await arcade.recordsOf('Magical Arena')).toContainText(/Gave up on floor 2.*Seed 4/);
});

test('the top of the tower opens a rank, and is kept in Records', async ({ arcade }) => {
  const { magicalArena, winningBlow } = arenaAtTheTop();
  arcade.write(ARENA.file, ARENA.format.encode(magicalArena));
  let page = await arcade.start();
  await arcade.press('Magical Arena Continue: floor 10');
  await page.locator('.ascent-table').waitFor();
  await page.evaluate(() => {
    window.posesSpokenOver = new Set();
    new MutationObserver(() => {
      if (document.querySelector('.down ~ .ascent-saying')?.checkVisibility())
        window.posesSpokenOver.add(document.querySelector('.down').dataset.pose);
    }).observe(document.body, { subtree: true, childList: true, attributes: true });
  });
  await makeMove(page, winningBlow);
  await expect(page.getByRole('main')).toContainText(/The tower is yours!.*The dice were.*rank of Squire is open/);
  await expect(page.locator('.arena-figure.side-b')).toHaveAttribute('data-pose', 'fall');
  expect(await page.evaluate(() => [...window.posesSpokenOver])).toEqual(['fall']);
  await arcade.press('Climb again');
  await expect(page.getByRole('radio')).toHaveCount(2);

  page = await arcade.restart();
  await arcade.recordsOf('Magical Arena');
  await expect(page.getByRole('article')).toContainText(/Reached the top.*Seed 2/);
  await expect(page.getByRole('article').getByRole('img')).toHaveCount(9);
});

test('a climb that version 2 stored goes on with a hand of six', async ({ arcade }) => {
  arcade.write(ARENA.file, releasedSample(ARENA.file, 2));
  const page = await arcade.start();
  await arcade.press('Magical Arena Continue: floor');
  await expect(page.locator('.ascent-slot')).toHaveCount(6);
});
