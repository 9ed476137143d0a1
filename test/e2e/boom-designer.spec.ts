import { slotAt } from '../../renderer/games/dragon-boom/common/rules/ring';
import { cellPoint, slotPoint } from '../../renderer/games/dragon-boom/common/scene/layout';
import { stroke } from '../../scripts/drive/easel';
import { tap } from '../../scripts/drive/hand';
import { expect, test } from './support/arcade';
import { openBoom, startRound } from './support/boom';

test('a board is designed, outlasts a restart, and its code is won by another player', async ({ arcade }) => {
  let page = await openBoom(arcade);
  await arcade.press('Designer', 'Design a board');
  const verdict = page.getByRole('status');
  // The drag runs on over the frame, where it paints nothing.
  await stroke(page, [cellPoint(4, 4), cellPoint(4, 7), slotPoint(4, slotAt(4, 'right', 1))]);
  await expect(verdict).toContainText('The best try leaves 4 balloons');
  await expect(arcade.button('Copy code')).toBeDisabled();
  await page.keyboard.press('z');
  await expect(verdict).toContainText('A blank board');
  await page.keyboard.press('y');
  await stroke(page, [cellPoint(4, 4)], 'right');
  // A red lantern where that balloon was, and a green dart to the left of it.
  await tap(page, 'l', 'Enter', 2, 'ArrowLeft', 'Enter');
  await expect(verdict).toContainText(/Par1.*Ways to make par1.*Every dart and piece is needed/);
  await stroke(page, [slotPoint(4, slotAt(4, 'bottom', 3))]);
  await expect(verdict).toContainText('The ringed dart is never needed');
  await page.getByLabel('Title').fill('<b>Turncoat</b>');

  page = await arcade.restart();
  await arcade.press('Dragon Boom', 'Against the clock', 'Designer', 'Paint <b>Turncoat</b>', 'Copy code');
  const code = (await page.getByRole('alert').textContent()).replace('Copied ', '');
  await arcade.press('Back to the shelf', 'Leave the designer', 'Main menu', 'Back to the hall');
  await arcade.press('Change player', 'Add a player', /^Add$/);
  await expect(arcade.button('Remove Player 1')).toBeVisible();
  await arcade.handOver('Switch now');
  await arcade.press('Dragon Boom', 'Against the clock', 'Designer', 'Keep a friend’s code');
  await page.getByLabel('Board code').fill(code);
  await arcade.press('Put it on the shelf');
  await expect(page.getByRole('listitem')).toHaveCount(1);

  const player = await startRound(arcade, /^A friend’s board/);
  await expect(page.getByRole('application')).toHaveAccessibleDescription(/Row 2: red lantern, red balloon, red/);
  await player.fire(player.solution);
  await expect(page.locator('.boom-narrator')).toContainText('turned red, and burst 3 balloons');
  await arcade.press('Continue');
  await expect(arcade.button(/^A friend’s board.*3 stars/)).toBeFocused();
});
