import type { Locator, Page } from '@playwright/test';
import { FIRST_PLAYER } from '../../renderer/core/players';
import { ask } from './ask';

/** Called on each screen, with its name. */
export type Visit = (name: string, page?: Page) => Promise<void>;

/** How the tour presses a button. */
export type Hand = (button: Locator) => Promise<void>;

/** A walk through the screens of one game, or of one part of the hall. */
export interface Tour {
  name: string;
  /** Stored files that it starts from, by name. */
  files?: Record<string, string>;
  /** Each begins where the one before it ends. */
  legs: ((guide: Guide) => Promise<void>)[];
  /** The names of the buttons on its way that act on both presses of a double-click. */
  madeForFastPlay: string[];
}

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

  /** Skips hours of play: stores these documents, by their names, and loads the hall afresh. Call it in the hall. */
  async carryOnFrom(documents: Record<string, unknown>): Promise<void> {
    for (const [name, value] of Object.entries(documents)) {
      const { problem } = await ask(this.page, ['writeDocument', FIRST_PLAYER, name, value]);
      if (problem) throw new Error(`${name} was not stored: ${problem}`);
    }
    await this.page.reload();
  }

  takeOffer(place: number): Promise<void> {
    return this.#hand(this.page.locator('.offers button').nth(place));
  }

  /** From the hall. */
  async seeRecords(game: string, title: string, sign: string): Promise<void> {
    await this.press('Records');
    await this.page.getByRole('radio', { name: title }).check();
    await this.see(`${game}-records`, null, sign);
  }

  async seeHelp(game: string): Promise<void> {
    await this.see(`${game}-help`, 'How to play', '.lessons');
    await this.press('Done');
  }
}
