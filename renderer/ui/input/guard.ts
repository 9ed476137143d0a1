import { Gestures, type Press, type Use } from './gestures';
import { isTyping } from './keys';

declare module 'react' {
  interface HTMLAttributes<T> {
    /** How this control is used, or every control within it. The default is `once`. */
    'data-use'?: Use;
  }
}

const CONTROLS = 'button, input, label, [role=application]';
/** A double-click selects a word in these, and a slider is taken hold of again and again. */
const ALWAYS_REPEATS = 'input[type=text], input[type=range]';
const SAME_SPOT_PX = 8;

const gestures = new Gestures();
const additions = new WeakMap<Node, number>();

function appearedAt(node: Node | null): number {
  return node ? Math.max(additions.get(node) ?? 0, appearedAt(node.parentNode)) : 0;
}

function controlAt(target: EventTarget | null): Press['control'] {
  const control = target instanceof Element ? target.closest(CONTROLS) : null;
  if (!control) return null;
  const declared = control.closest('[data-use], dialog')?.getAttribute('data-use') as Use | null | undefined;
  const use = control.matches(ALWAYS_REPEATS) ? 'repeats' : (declared ?? 'once');
  return { identity: control, use, appearedAt: appearedAt(control) };
}

/** Whether a press of the gamepad or a key should act on what has the focus. */
export function admitsPress(means: string, at: number, isSequel = false): boolean {
  return gestures.admits({ means, at, isSequel, control: controlAt(document.activeElement) });
}

/** For any other key or button. Those that lead out of a game show that the player has stopped playing it. */
export function noteOtherInput(at: number, leadsOut: boolean): void {
  gestures.moveOn();
  if (leadsOut) gestures.stopPlaying();
  else if ((controlAt(document.activeElement)?.use ?? 'once') !== 'once') gestures.keepPlaying(at);
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function guardKeys(): void {
  const onKey = (event: KeyboardEvent): void => {
    const { key, code, target, timeStamp, repeat } = event;
    const isAPress = key === 'Enter' || (!isTyping(target) && (key === ' ' || code.startsWith('Digit')));
    if (!isAPress) noteOtherInput(timeStamp, ['Escape', 'Tab', 'F1'].includes(key));
    else if (!event.isComposing && !admitsPress(code, timeStamp, repeat)) swallow(event);
  };
  window.addEventListener('keydown', onKey, true);
  window.addEventListener('beforeinput', ({ timeStamp }) => noteOtherInput(timeStamp, false), true);
}

function guardTheMouse(): void {
  let spot: { x: number; y: number } | null = null;
  let isStray = false;
  const onMove = ({ clientX, clientY }: MouseEvent): void => {
    if (!spot || Math.hypot(clientX - spot.x, clientY - spot.y) <= SAME_SPOT_PX) return;
    spot = null;
    gestures.moveOn();
  };
  const onDown = (event: MouseEvent): void => {
    if (event.button !== 0) return;
    onMove(event);
    spot = { x: event.clientX, y: event.clientY };
    isStray = !gestures.admits({
      means: 'mouse',
      at: event.timeStamp,
      isSequel: event.detail === 2,
      control: controlAt(event.target),
    });
    if (isStray) swallow(event);
  };
  window.addEventListener('mousemove', onMove, true);
  window.addEventListener('mousedown', onDown, true);
  // A click that a key or the gamepad makes has a count of none.
  window.addEventListener('click', (event) => isStray && event.detail > 0 && swallow(event), true);
}

/** Sees every press before any screen does, so that no screen need think about a double-click. */
export function guardAgainstStrayPresses(): void {
  new MutationObserver((changes) => {
    const now = performance.now();
    for (const { addedNodes } of changes) for (const node of addedNodes) additions.set(node, now);
  }).observe(document.body, { childList: true, subtree: true });
  guardKeys();
  guardTheMouse();
}
