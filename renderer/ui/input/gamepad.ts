import { Observable } from '../../platform/observable';
import { type Heading, moveFocus, takesSideways } from './focus';
import { admitsPress, admitsWayOut, noteOtherInput } from './guard';
import { frontDialog } from './keys';
import { isHeading, type PadButton, Pads, type ShortcutButton } from './pads';

export type PadListener = (button: PadButton, pressed: boolean) => void;

/** Whether the last press was a gamepad's, so that a screen can speak of its buttons and not of keys. */
export const padIsInHand = new Observable(false);

let claimant: PadListener | null = null;

/** Takes the gamepad from the menus until the returned function is called. */
export function claimGamepad(listener: PadListener): () => void {
  claimant = listener;
  return () => {
    if (claimant === listener) claimant = null;
  };
}

/** Moves a slider, or chooses the next of a row of choices. False at the end of a row, which leads on out of it. */
function adjust(input: HTMLInputElement, by: 1 | -1): boolean {
  if (input.type === 'range') {
    input.stepUp(by);
    input.dispatchEvent(new Event('input', { bubbles: true }));
    return true;
  }
  const choices = [...document.getElementsByName(input.name)];
  const next = choices[choices.indexOf(input) + by];
  next?.focus();
  next?.click();
  return next !== undefined;
}

export const workMenus: PadListener = (button, pressed) => {
  if (!pressed) return;
  const focused = document.activeElement instanceof HTMLElement ? document.activeElement : document.body;
  if (button === 'confirm' && focused instanceof HTMLInputElement && focused.matches('.text-field :read-write'))
    void import('../components/pad-keyboard').then(({ typeInto }) => typeInto(focused));
  else if (button === 'confirm') focused.click();
  else if (button === 'back' || button === 'start') {
    // What had the focus in a dialog may have gone, and left it outside.
    const target = focused === document.body ? (frontDialog() ?? focused) : focused;
    target.dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape', bubbles: true, cancelable: true }));
  } else {
    const by = button === 'right' ? 1 : button === 'left' && -1;
    if (!(by && takesSideways(focused) && adjust(focused, by))) moveFocus(button);
  }
};

function isMeant(button: PadButton): boolean {
  const stroke = { device: 'gamepad', button, at: performance.now() } as const;
  if (button === 'confirm') return admitsPress(stroke);
  if (button === 'back' || button === 'start') return admitsWayOut(stroke);
  noteOtherInput(stroke.device, stroke.at);
  return true;
}

/** A direction that is held in a menu begins to repeat after the first of these, and goes on at the second. */
const REPEAT_MS = { first: 400, later: 110 };

const held = new Pads();
let repeating: { heading: Heading; at: number } | null = null;
let frame = 0;

function answer(button: PadButton | ShortcutButton, pressed: boolean): void {
  if (pressed || button === repeating?.heading) repeating = null;
  // The browser reads a gamepad for any page in view, even while it is being used to play something else.
  if (pressed && !document.hasFocus()) return;
  if (button === 'x' || button === 'y') {
    if (pressed) frontDialog()?.querySelector<HTMLElement>(`[data-pad=${button}]`)?.click();
    return;
  }
  if (pressed && !isMeant(button)) return;
  document.documentElement.classList.add('gamepad');
  padIsInHand.value = true;
  if (pressed && !claimant && isHeading(button))
    repeating = { heading: button, at: performance.now() + REPEAT_MS.first };
  (claimant ?? workMenus)(button, pressed);
}

function repeat(): void {
  if (claimant || !document.hasFocus()) repeating = null;
  if (!repeating || performance.now() < repeating.at) return;
  repeating.at = performance.now() + REPEAT_MS.later;
  workMenus(repeating.heading, true);
}

/** Gamepads have no events for buttons, so they are polled, but only while one is plugged in. */
export function pollGamepads(): void {
  cancelAnimationFrame(frame);
  const pads = navigator.getGamepads().filter((pad) => pad !== null);
  const changes = held.changesIn(pads);
  for (const [button, pressed] of changes) answer(button, pressed);
  if (changes.length === 0) repeat();
  if (pads.length > 0) frame = requestAnimationFrame(pollGamepads);
}

for (const name of ['keydown', 'pointerdown'])
  window.addEventListener(name, ({ isTrusted }) => {
    // The Escape that stands for a pad's button is not trusted.
    if (isTrusted) padIsInHand.value = false;
  });
