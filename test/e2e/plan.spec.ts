import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { click } from '../../scripts/drive/hand';
import { projectRoot } from '../../scripts/setup/tools';
import { expect, test } from './support/arcade';
import { covered, outOfReach } from './support/clipping';
import { BUTTONS, connectAPad } from './support/gamepad';
import { openMap, plantWorld } from './support/thief';

test.use({ fullScale: true });

const FOLDER = path.join(projectRoot, 'test', 'fixtures', 'worlds', 'cased');
const CASED = Object.fromEntries(readdirSync(FOLDER).map((name) => [name, readFileSync(path.join(FOLDER, name))]));

test('a cased job is won unseen from its plan, by keys, gamepad and mouse, in the page and in a window', async ({
  arcade,
}) => {
  plantWorld(arcade, CASED);
  const page = await arcade.start();
  await arcade.press('Master Jewel Thief', /^Lot Forty-One/);
  const verdict = page.locator('.plan-verdict');
  const isIn = (room, on = page) => expect(on.locator('[data-thief]')).toHaveAttribute('data-thief', room);
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };

  await expect(page.getByRole('application')).toBeFocused();
  await keys('PageDown', 'PageDown', 'PageDown');
  await expect(page.locator('[data-guard="Porter Finch"]')).toHaveAttribute('data-in', 'R4');
  await keys('ArrowUp');
  await expect(verdict).toHaveText('Walk north: Porter Finch would hear you.');
  await keys('ArrowUp', 'Enter');
  await isIn('R2');
  await keys('ArrowUp', 'ArrowUp', 'Enter');
  await isIn('R3');
  await keys('Backspace');
  await isIn('R2');
  expect([await page.evaluate(outOfReach, false), await page.evaluate(covered)]).toEqual([[], []]);

  const pad = await connectAPad(page);
  const { up, down, right, confirm } = BUTTONS;
  for (const [way, room] of [
    [up, 'R3'],
    [down, 'R2'],
    [right, 'R5'],
    [down, 'R9'],
  ]) {
    await pad(way, way, confirm);
    await isIn(room);
  }
  await pad(BUTTONS.back);
  await expect(page.getByRole('button', { name: 'Wait' })).toBeFocused();
  await pad(confirm);

  const play = async (on, ...moves) => {
    for (const move of moves) {
      const [manner, way] = move.split(' ');
      const isAStep = manner === 'sneak' || manner === 'walk';
      if (isAStep) await click(on.getByRole('radio', { name: manner }));
      await click(isAStep ? on.locator(`[data-move="${manner} ${way}"] > g`) : on.getByRole('button', { name: move }));
      await expect(page.locator('[role=log] .echo').last()).toHaveText(move.toLowerCase());
    }
  };
  await play(page, 'Take Steel Key', 'sneak north', 'Hide', 'sneak east', 'sneak north', 'sneak up', 'Unlock east');
  const map = await openMap(arcade);
  await play(map, 'walk east', 'Wait', 'Take Emerald');
  await expect(map.getByRole('region', { name: 'The last reply' })).toContainText('You take Emerald.');
  await play(map, 'sneak west', 'sneak down', 'sneak west', 'walk south', 'sneak west');
  await isIn('R2', map);
  await click(map.getByRole('radio', { name: 'Walk' }));
  await click(map.locator('[data-room=R1]'));
  await expect(page.getByRole('dialog', { name: 'The job is done' })).toBeVisible();
  await expect(page.getByRole('log')).not.toContainText('heard something');
});
