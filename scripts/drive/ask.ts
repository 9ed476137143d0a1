import type { Page } from '@playwright/test';

/** Makes a request of the main process, as the page itself would. */
export function ask(page: Page, request: unknown[]): Promise<{ value?: unknown; problem: string | null }> {
  return page.evaluate(`window.arcade.ask(...${JSON.stringify(request)})`);
}
