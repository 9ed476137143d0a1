/** Long enough for the reticle to glide to its slot. */
const GLIDE_MS = 100;

/** What a board is doing, and the least time between two drawings of it. At 60 a second, 30 ms is every other frame. */
const GAP_MS = { moving: 0, bobbing: 30, still: 500 };
export type Motion = keyof typeof GAP_MS;

/**
 * Says which frames to draw where there is no GPU. Chromium queues up two frames behind a page that paints on every
 * one, and a key's answer would wait behind those.
 */
export class Pacing {
  #changedAt = -Infinity;
  #drawnAt = -Infinity;

  noteChange(now: number): void {
    this.#changedAt = now;
  }

  takesFrame(now: number, motion: Motion): boolean {
    const hasSettled = this.#drawnAt >= this.#changedAt + GLIDE_MS;
    if (hasSettled && now - this.#drawnAt < GAP_MS[motion]) return false;
    this.#drawnAt = now;
    return true;
  }
}
