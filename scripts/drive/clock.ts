import type { Page } from '@playwright/test';

/** A Wednesday. The challenges differ from day to day, and a tour must not. */
export const NOON = new Date(2027, 0, 20, 12).getTime();

/** From now on, and after a reload too. */
export async function setTheClock(page: Page, moment: number): Promise<void> {
  const shift = `{ const real = Date.now; Date.now = () => real() + ${moment - Date.now()}; }`;
  await page.addInitScript(shift);
  await page.evaluate(shift);
}
