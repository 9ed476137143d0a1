import { Observable } from '../../platform/observable';
import { moveFocus, takesSideways } from './focus';
import { admitsPress, admitsWayOut, noteOtherInput } from './guard';
import { frontDialog } from './keys';
import type { PadButton } from './pads';
import { Pads } from './pads';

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
  if (button === 'confirm') focused.click();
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

/** Gamepads have no events for buttons, so they are polled, but only while one is plugged in. */
export function enableGamepads(): void {
  const held = new Pads();
  let frame = 0;
  const poll = (): void => {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    for (const [button, pressed] of held.changesIn(pads)) {
      // The browser reads a gamepad for any page in view, even while it is being used to play something else.
      if (pressed && (!document.hasFocus() || !isMeant(button))) continue;
      document.documentElement.classList.add('gamepad');
      padIsInHand.value = true;
      (claimant ?? workMenus)(button, pressed);
    }
    if (pads.length > 0) frame = requestAnimationFrame(poll);
  };
  const begin = (): void => {
    cancelAnimationFrame(frame);
    poll();
  };
  // The Escape that stands for a pad's button is not trusted.
  const putDown = ({ isTrusted }: Event): void => {
    if (isTrusted) padIsInHand.value = false;
  };
  for (const name of ['keydown', 'pointerdown']) window.addEventListener(name, putDown);
  // A listener keeps the browser polling, so a window in the background has none.
  const listen = (): void => window.addEventListener('gamepadconnected', begin);
  window.addEventListener('focus', listen);
  window.addEventListener('blur', () => window.removeEventListener('gamepadconnected', begin));
  if (document.hasFocus()) listen();
}
