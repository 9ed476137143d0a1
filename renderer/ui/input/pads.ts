import type { Heading } from './focus';

export type PadButton = Heading | 'confirm' | 'back' | 'start';
/** These press whatever a dialog has marked with `data-pad`. */
export type ShortcutButton = 'x' | 'y';
type AnyButton = PadButton | ShortcutButton;

/** Indexes in the standard layout. */
const BUTTONS: Record<AnyButton, number> = {
  confirm: 0,
  back: 1,
  x: 2,
  y: 3,
  start: 9,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
};

const STICK: Partial<Record<AnyButton, [axis: number, sign: number]>> = {
  left: [0, -1],
  right: [0, 1],
  up: [1, -1],
  down: [1, 1],
};

const STICK_THRESHOLD = 0.6;

export const isHeading = (button: PadButton): button is Heading => button in STICK;

function isHeld(pad: Gamepad, button: AnyButton): boolean {
  const [axis, sign] = STICK[button] ?? [0, 0];
  return Boolean(pad.buttons[BUTTONS[button]]?.pressed) || (pad.axes[axis] ?? 0) * sign > STICK_THRESHOLD;
}

/** Follows each pad apart, so that one which is held or stuck hides nothing on another. */
export class Pads {
  #held = new Map<number, AnyButton[]>();

  /** What has been pressed or let go since the last look. A pad that is unplugged lets go of everything. */
  changesIn(pads: Gamepad[]): [button: AnyButton, pressed: boolean][] {
    // On any other device the indexes mean nothing: a pedal at rest would be a stick held up.
    const standard = pads.filter(({ mapping }) => mapping === 'standard');
    const buttons = Object.keys(BUTTONS) as AnyButton[];
    const [before, now] = [
      this.#held,
      new Map(standard.map((pad) => [pad.index, buttons.filter((each) => isHeld(pad, each))])),
    ];
    this.#held = now;
    const heldOnlyIn = (these: typeof now, those: typeof now): AnyButton[] =>
      [...these].flatMap(([index, held]) => held.filter((button) => !those.get(index)?.includes(button)));
    return [
      ...heldOnlyIn(before, now).map((button): [AnyButton, boolean] => [button, false]),
      ...heldOnlyIn(now, before).map((button): [AnyButton, boolean] => [button, true]),
    ];
  }
}
