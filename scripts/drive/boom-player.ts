import type { Page } from '@playwright/test';
import { Aim, type Arrow } from '../../renderer/games/dragon-boom/common/rules/aim';
import { decodeBoard } from '../../renderer/games/dragon-boom/common/rules/board-code';
import type { Board } from '../../renderer/games/dragon-boom/common/rules/board-parts';
import type { Slot } from '../../renderer/games/dragon-boom/common/rules/ring';
import { fewestShots } from '../../renderer/games/dragon-boom/common/rules/solver';
import { tap } from './hand';

const ARROW_KEYS: Record<Arrow, string> = { up: 'ArrowUp', down: 'ArrowDown', left: 'ArrowLeft', right: 'ArrowRight' };
const MOST_TRIES = 3;

const reticleOn = async (page: Page): Promise<Slot> =>
  Number(await page.getByRole('application').getAttribute('data-aim'));

/** Plays the board on the screen with real key presses. */
export class BoomPlayer {
  readonly board: Board;
  readonly #page: Page;
  readonly #aim: Aim;

  private constructor(page: Page, board: Board, reticle: Slot) {
    this.#page = page;
    this.board = board;
    this.#aim = new Aim(board.size, reticle);
  }

  static async atTheBoard(page: Page): Promise<BoomPlayer> {
    await page.locator('.boom-round:not(.over) canvas').waitFor();
    // A new board takes the focus a moment after its canvas appears. One already in play may have given it up.
    await page
      .locator('.boom-board:focus')
      .waitFor({ timeout: 1500 })
      .catch(() => {});
    const board = decodeBoard((await page.getByRole('application').getAttribute('data-code')) ?? '');
    if (!board) throw new Error('The board shows no code');
    const reticle = await reticleOn(page);
    // A shot from where the reticle begins could be taken for the rest of the press that opened the board.
    await page.keyboard.press('Shift');
    return new BoomPlayer(page, board, reticle);
  }

  get solution(): Slot[] {
    return fewestShots(this.board) ?? [];
  }

  /** A busy machine can let a key up so late that it repeats, so this looks where the reticle has stopped. */
  async aimAt(slot: Slot): Promise<void> {
    for (let tries = 0; this.#aim.slot !== slot; tries++) {
      if (tries === MOST_TRIES) throw new Error(`The reticle stops at slot ${this.#aim.slot}, and not at ${slot}`);
      await this.#steerTo(slot);
      this.#aim.moveTo(await reticleOn(this.#page));
    }
  }

  async #steerTo(slot: Slot): Promise<void> {
    const slots = 4 * this.board.size;
    const turn = (slot - this.#aim.slot + slots) % slots <= slots / 2 ? 'clockwise' : 'counterClockwise';
    while (this.#aim.slot !== slot) {
      const arrow = (Object.keys(ARROW_KEYS) as Arrow[]).find((each) => this.#aim.turnFor(each) === turn) ?? 'up';
      await this.#page.keyboard.press(ARROW_KEYS[arrow]);
      if (turn === 'clockwise') this.#aim.moveClockwise();
      else this.#aim.moveCounterClockwise();
    }
  }

  async fire(slots: Slot[]): Promise<void> {
    for (const slot of slots) {
      await this.aimAt(slot);
      await tap(this.#page, 'Enter');
    }
  }
}
