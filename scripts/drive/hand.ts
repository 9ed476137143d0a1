import type { Locator, Page } from '@playwright/test';
import { HAND_AT_REST_MS } from '../../renderer/ui/input/gestures';

/** Long enough that the next press is a gesture of its own. */
export const rest = (page: Page): Promise<void> => page.waitForTimeout(HAND_AT_REST_MS + 50);

/** Counts, in `window.clicksAdmitted`, the clicks that get past the page's guard against stray presses. */
const COUNT_CLICKS = `if (!('clicksAdmitted' in window)) document.addEventListener('click', () => clicksAdmitted++, true);
window.clicksAdmitted = 0`;

/** One deliberate click. A script outruns any hand, so if the page takes it for a slip, it rests and clicks again. */
export async function click(control: Locator): Promise<void> {
  const page = control.page();
  await control.waitFor();
  await page.evaluate(COUNT_CLICKS);
  await page.mouse.move(0, 0);
  await control.click();
  if ((await page.evaluate('window.clicksAdmitted').catch(() => null)) !== 0) return;
  await rest(page);
  await control.click();
}

export async function press(page: Page, ...names: (string | RegExp)[]): Promise<void> {
  for (const name of names) await click(page.getByRole('button', { name }));
}

/** Another key before each press makes it a gesture of its own. */
export async function tap(page: Page, ...keys: (string | number)[]): Promise<void> {
  for (const key of keys) for (const press of ['Shift', String(key)]) await page.keyboard.press(press);
}
