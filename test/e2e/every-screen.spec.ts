import { AxeBuilder } from '@axe-core/playwright';
import { tour } from '../../scripts/drive/tour';
import { expect, test } from './support/arcade';
import { outOfReach } from './support/clipping';
import { startTour } from './support/touring';

/** The control with the focus, if any of it is hidden. One that is taller than its box need only be in view. */
function focusOutOfView() {
  const focused = document.activeElement;
  if (!focused.matches('button, input')) return null;
  const { left, right, top, bottom } = focused.getBoundingClientRect();
  const shows = (y) => document.elementsFromPoint((left + right) / 2, y).includes(focused);
  return shows(top + 2) && shows(bottom - 2) ? null : focused.textContent || focused.ariaLabel;
}

for (const textSize of [100, 200]) {
  test(`at the smallest size and ${textSize}% text, no screen is cut off${textSize === 100 ? ', and axe finds nothing serious' : ''}`, async ({
    arcade,
  }) => {
    test.setTimeout(900_000);
    const mainPage = await startTour(arcade, { textSize });

    await tour(mainPage, async (name, page = mainPage) => {
      expect.soft(await page.evaluate(outOfReach, textSize > 100), name).toEqual([]);
      expect.soft(await page.evaluate(focusOutOfView), name).toBeNull();
      if (name === 'quest-match') await expect(page.locator('.quest-actions + p')).toBeInViewport({ ratio: 0.98 });
      if (textSize > 100) return;
      const { violations } = await new AxeBuilder({ page })
        .setLegacyMode()
        .options({ resultTypes: ['violations'] })
        .analyze();
      const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
      expect
        .soft(
          serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
          name,
        )
        .toEqual([]);
    });
  });
}
