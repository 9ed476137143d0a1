import type { Page } from '@playwright/test';
import type { Vector } from '../../renderer/games/dragon-boom/common/rules/geometry';
import { CANVAS } from '../../renderer/games/dragon-boom/common/scene/layout';

/** Presses the mouse at the first of these points of the easel, and drags it through the rest. */
export async function stroke(page: Page, points: Vector[], button: 'left' | 'right' = 'left'): Promise<void> {
  const box = await page.getByRole('application').boundingBox();
  if (!box) throw new Error('The easel is not on the screen');
  for (const [place, { x, y }] of points.entries()) {
    await page.mouse.move(box.x + (x * box.width) / CANVAS, box.y + (y * box.height) / CANVAS, {
      steps: place ? 4 : 1,
    });
    if (place === 0) await page.mouse.down({ button });
  }
  await page.mouse.up({ button });
}
