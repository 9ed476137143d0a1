import { seriousViolations } from './accessibility';
import { expect } from './arcade';
import { barsOutOfView, covered, outOfReach, wordsThatDoNotGrow } from './clipping';

/** The control with the focus, if any of it is hidden. One that is taller than its box need only be in view. */
function focusOutOfView() {
  const focused = document.activeElement;
  if (!focused.matches('button, input')) return null;
  const { left, right, top, bottom } = focused.getBoundingClientRect();
  const shows = (y) => document.elementsFromPoint((left + right) / 2, y).includes(focused);
  return shows(top + 2) && shows(bottom - 2) ? null : focused.textContent || focused.ariaLabel;
}

/** What must hold at every stop of every tour. */
export async function checkStop(page, name, textSize) {
  expect.soft(await page.evaluate(outOfReach, textSize > 100), name).toEqual([]);
  expect.soft(await page.evaluate(focusOutOfView), name).toBeNull();
  expect.soft(await page.evaluate(covered), name).toEqual([]);
  expect.soft(await page.evaluate(barsOutOfView), name).toEqual([]);
  if (name === 'quest-match') await expect(page.locator('.quest-actions + p')).toBeInViewport({ ratio: 0.98 });
  if (name === 'journey-afterwards' && textSize === 100)
    expect.soft(await page.getByRole('main').evaluate((main) => main.scrollHeight - main.clientHeight), name).toBe(0);
  if (textSize === 100) expect.soft(await seriousViolations(page), name).toEqual([]);
  else expect.soft(await page.evaluate(wordsThatDoNotGrow), name).toEqual([]);
}
