import type { Locator, Page } from '@playwright/test';

/** Called on each screen, with its name. */
export type Visit = (name: string, page?: Page) => Promise<void>;

/** How the tour presses a button. */
export type Hand = (button: Locator) => Promise<void>;

/** Leads the tour from screen to screen. */
export class Guide {
  readonly page: Page;
  readonly visit: Visit;
  readonly #hand: Hand;

  constructor(page: Page, visit: Visit, hand: Hand) {
    this.#hand = hand;
    this.page = page;
    this.visit = visit;
  }

  async press(...names: (string | RegExp)[]): Promise<void> {
    for (const name of names) await this.#hand(this.page.getByRole('button', { name }));
  }

  /** Presses a button, and visits the screen once something is there to show that it has come. */
  async see(name: string, button: string | RegExp | null, sign: string): Promise<void> {
    if (button) await this.press(button);
    await this.page.locator(sign).first().waitFor();
    await this.visit(name);
  }

  takeOffer(place: number): Promise<void> {
    return this.#hand(this.page.locator('.offers button').nth(place));
  }

  async seeHelp(game: string): Promise<void> {
    await this.see(`${game}-help`, 'How to play', '.lessons');
    await this.press('Done');
  }
}
