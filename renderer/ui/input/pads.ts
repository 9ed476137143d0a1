export type PadButton = 'up' | 'down' | 'left' | 'right' | 'confirm' | 'back' | 'start';

/** Indexes in the standard layout. */
const BUTTONS: Record<PadButton, number> = { confirm: 0, back: 1, start: 9, up: 12, down: 13, left: 14, right: 15 };

const STICK: Partial<Record<PadButton, [axis: number, sign: number]>> = {
  left: [0, -1],
  right: [0, 1],
  up: [1, -1],
  down: [1, 1],
};

const STICK_THRESHOLD = 0.6;

function isHeld(pad: Gamepad, button: PadButton): boolean {
  const [axis, sign] = STICK[button] ?? [0, 0];
  return Boolean(pad.buttons[BUTTONS[button]]?.pressed) || (pad.axes[axis] ?? 0) * sign > STICK_THRESHOLD;
}

/** Follows each pad apart, so that one which is held or stuck hides nothing on another. */
export class Pads {
  #held = new Map<number, PadButton[]>();

  /** What has been pressed or let go since the last look. A pad that is unplugged lets go of everything. */
  changesIn(pads: Gamepad[]): [button: PadButton, pressed: boolean][] {
    // On any other device the indexes mean nothing: a pedal at rest would be a stick held up.
    const standard = pads.filter(({ mapping }) => mapping === 'standard');
    const buttons = Object.keys(BUTTONS) as PadButton[];
    const [before, now] = [
      this.#held,
      new Map(standard.map((pad) => [pad.index, buttons.filter((each) => isHeld(pad, each))])),
    ];
    this.#held = now;
    const heldOnlyIn = (these: typeof now, those: typeof now): PadButton[] =>
      [...these].flatMap(([index, held]) => held.filter((button) => !those.get(index)?.includes(button)));
    return [
      ...heldOnlyIn(before, now).map((button): [PadButton, boolean] => [button, false]),
      ...heldOnlyIn(now, before).map((button): [PadButton, boolean] => [button, true]),
    ];
  }
}
