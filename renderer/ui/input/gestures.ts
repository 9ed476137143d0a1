/**
 * How a control is used. One that `plays` makes a move in a game; one that `repeats` does too, and may be pressed as
 * fast as a hand can go. One that `skips` hurries others' moves, and gives way to the player's own. Everything else is
 * pressed `once`.
 */
export type Use = 'once' | 'plays' | 'repeats' | 'skips';

export type Device = 'mouse' | 'keyboard' | 'gamepad';

export interface Press {
  device: Device;
  /** Which of the device's keys or buttons. */
  button: string;
  at: number;
  /** What the system takes it for: a later click of a double- or triple-click, or a held key's repeat. */
  follows?: 'click' | 'hold';
  /** Null for a press on nothing. */
  control: { identity: unknown; use: Use; appearedAt: number } | null;
}

/** Presses of one button, each soon after the last. */
interface Burst {
  /** Null for one that began before the page did, and so might be of any button. */
  of: Pick<Press, 'device' | 'button'> | null;
  beganAt: number;
  lastAt: number;
  /** The last of its presses that acted. */
  acted: { at: number; on: Press['control'] };
}

/** A second press this soon is part of the first. */
const DOUBLE_PRESS_MS = 450;
/** In play, a key pressed again this much later is meant for what it has brought up, as in "attack, first target". */
const MEANT_AGAIN_MS = 250;
/** A neighbouring key that goes down this soon was brushed by the same finger. */
const BRUSH_MS = 100;
/** Long enough for a slow triple-click. A hand that goes on pressing after this means it. */
const LONGEST_SLIP_MS = 1000;
/** A hand that was playing has stopped, and its owner has seen what is new, after this long. */
export const HAND_AT_REST_MS = 750;
/** A hand that never rests is let through after this long, so that no button seems dead. */
const LONGEST_SWEEP_MS = 5000;

/** Tells a press that is meant for a control from the rest of a gesture that began before it was there. */
export class Gestures {
  #burst: Burst | null = null;
  #playingSince: number | null = null;
  /** What the hand was playing with, until it turns to something else. */
  #playingWith: Device | null = null;
  #handMovedAt = -Infinity;
  #skipWentAt = -Infinity;

  admits(press: Press): boolean {
    const { device, at, control } = press;
    if (device !== this.#playingWith) this.#playingWith = null;
    const burst = this.#burstThatGoesOnWith(press);
    const isStray =
      isDouble(press, burst) || this.#comesUnseen(press) || this.#comesUnasked(press) || this.#sweepsOn(press);
    this.#handMovedAt = at;
    if (burst) burst.lastAt = at;
    if (!control) return true;
    if (isStray) return false;
    this.#burst = { of: press, beganAt: burst?.beganAt ?? at, lastAt: at, acted: { at, on: control } };
    if (control.use === 'once') this.stopPlaying();
    else this.keepPlaying(device, at);
    return true;
  }

  /** For Escape and its like, which lead out of whatever is in front. They act once, and are never taken for play. */
  admitsWayOut(press: Omit<Press, 'control'>): boolean {
    this.stopPlaying();
    return this.admits({ ...press, control: { identity: null, use: 'once', appearedAt: 0 } });
  }

  /** A press has acted on another page, and the rest of its gesture may land on this one. */
  begunElsewhere(at: number, of: Burst['of']): void {
    this.#burst = { of, beganAt: at, lastAt: at, acted: { at, on: null } };
  }

  /** Another key has been pressed, so the next press is no double. */
  moveOn(): void {
    this.#burst = null;
    this.#skipWentAt = -Infinity;
  }

  /** The others have made their moves, and Skip has gone. */
  turnComesRound(at: number): void {
    this.#skipWentAt = at;
  }

  /** The pointer has gone to a new spot, so the next click is aimed. */
  aimAfresh(): void {
    if ((this.#burst?.of?.device ?? 'mouse') === 'mouse') this.#burst = null;
    if (this.#playingWith === 'mouse') this.#playingWith = null;
  }

  /** Steering and typing are play too. */
  keepPlaying(device: Device, at: number): void {
    this.#playingSince ??= at;
    this.#playingWith = device;
    this.#handMovedAt = at;
  }

  /** The player has turned from the game to the menus of their own accord. */
  stopPlaying(): void {
    this.#playingSince = null;
  }

  #burstThatGoesOnWith({ device, button, at, follows }: Press): Burst | null {
    const burst = this.#burst;
    if (!burst || (burst.of && (burst.of.device !== device || burst.of.button !== button))) return null;
    return follows || at - burst.lastAt < DOUBLE_PRESS_MS ? burst : null;
  }

  /** Another key, hard on the last, cannot be meant for what that one has only just brought up. */
  #comesUnseen({ device, button, at, control }: Press): boolean {
    const last = this.#burst;
    if (!control || last?.of?.device !== device || last.of.button === button) return false;
    if (control.appearedAt <= last.acted.at || last.acted.on?.identity === null) return false;
    return control.use === 'once' ? at - control.appearedAt < DOUBLE_PRESS_MS : at - last.acted.at < BRUSH_MS;
  }

  /** A turn that comes round by itself takes the place of Skip, which a hand may already be pressing. */
  #comesUnasked({ at, control }: Press): boolean {
    return control?.use === 'plays' && at - this.#skipWentAt < MEANT_AGAIN_MS;
  }

  /** What appears in the course of play, such as a result, waits to be seen, and for the playing hand to rest. */
  #sweepsOn({ at, control }: Press): boolean {
    if (control?.use !== 'once' || this.#playingSince === null || control.appearedAt < this.#playingSince) return false;
    const shownFor = at - control.appearedAt;
    const playsOn = this.#playingWith !== null && at - this.#handMovedAt < HAND_AT_REST_MS;
    return shownFor < (playsOn ? LONGEST_SWEEP_MS : HAND_AT_REST_MS);
  }
}

function isDouble({ device, at, follows, control }: Press, burst: Burst | null): boolean {
  if (control?.use === 'repeats' && control.identity === burst?.acted.on?.identity) return false;
  // A key that is found held may have gone down in another window.
  if (follows === 'hold') return true;
  if (!burst) return false;
  const isNextInPlay = (control?.use === 'plays' || control?.use === 'skips') && control.appearedAt > burst.acted.at;
  const playsOn = burst.acted.on?.use === 'plays' && isNextInPlay;
  if (playsOn && device !== 'mouse') return at - burst.acted.at < MEANT_AGAIN_MS;
  return at - burst.beganAt < LONGEST_SLIP_MS || at - burst.acted.at < DOUBLE_PRESS_MS;
}
