/**
 * How a control is used. One that `plays` makes a move in a game; one that `repeats` does too, and may be pressed as
 * fast as a hand can go. Everything else is pressed `once`.
 */
export type Use = 'once' | 'plays' | 'repeats';

export interface Press {
  /** The mouse, the gamepad, or a key. */
  means: string;
  at: number;
  /** The system knows it for a held key, or for the second half of a double-click. */
  isSequel: boolean;
  /** Null for a press on nothing. */
  control: { identity: unknown; use: Use; appearedAt: number } | null;
}

/** A second press this soon is part of the first. */
export const DOUBLE_PRESS_MS = 450;
/** A hand that was playing has stopped, and its owner has seen what is new, after this long. */
export const HAND_AT_REST_MS = 750;

/** Tells a press that is meant for a control from the rest of a gesture that began before it was there. */
export class Gestures {
  #admitted: Press | null = null;
  #playingSince: number | null = null;
  #handMovedAt = -Infinity;

  admits(press: Press): boolean {
    const isStray = this.#isDouble(press) || this.#sweepsOn(press);
    this.#handMovedAt = press.at;
    if (!press.control) return true;
    if (isStray) return false;
    this.#admitted = press;
    this.#playingSince = press.control.use === 'once' ? null : (this.#playingSince ?? press.at);
    return true;
  }

  /** The pointer has moved, or another key has been pressed, so the next press is no double. */
  moveOn(): void {
    this.#admitted = null;
  }

  /** Steering and typing are play too. */
  keepPlaying(at: number): void {
    this.#playingSince ??= at;
    this.#handMovedAt = at;
  }

  /** The player has turned from the game to the menus of their own accord. */
  stopPlaying(): void {
    this.#playingSince = null;
  }

  #isDouble({ means, at, isSequel, control }: Press): boolean {
    const last = this.#admitted;
    if (last?.means !== means || !(isSequel || at - last.at < DOUBLE_PRESS_MS)) return false;
    return control?.use !== 'repeats' || control.identity !== last.control?.identity;
  }

  /** What appears in the course of play, such as a result, waits until the hand has come to rest. */
  #sweepsOn({ at, control }: Press): boolean {
    if (control?.use !== 'once' || this.#playingSince === null || control.appearedAt < this.#playingSince) return false;
    return at - Math.max(control.appearedAt, this.#handMovedAt) < HAND_AT_REST_MS;
  }
}
