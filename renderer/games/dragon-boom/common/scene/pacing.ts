/** Long enough for the reticle to glide to its slot. */
const GLIDE_MS = 100;
/** Every other frame, at 60 a second. */
const RESTING_MS = 30;

/**
 * Says which frames to draw where there is no GPU. A board that only bobs is drawn on half of them: Chromium queues up
 * two frames behind a page that never pauses, and a key's answer would wait behind those.
 */
export class Pacing {
  #changedAt = -Infinity;
  #drawnAt = -Infinity;

  noteChange(now: number): void {
    this.#changedAt = now;
  }

  takesFrame(now: number, isMoving: boolean): boolean {
    if (!isMoving && now - this.#changedAt > GLIDE_MS && now - this.#drawnAt < RESTING_MS) return false;
    this.#drawnAt = now;
    return true;
  }
}
