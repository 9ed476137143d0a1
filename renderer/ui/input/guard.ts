import { type Device, Gestures, type Press, type Use } from './gestures';
import { digitOf, isTyping } from './keys';

declare module 'react' {
  interface HTMLAttributes<T> {
    /** How this control is used, or every control within it. The default is `once`. */
    'data-use'?: Use;
  }
}

const CONTROLS = 'button, input, textarea, select, label, [role=application]';
/** A double-click selects a word in these, and a slider is taken hold of again and again. */
const ALWAYS_REPEATS = 'input[type=text], textarea, select, input[type=range]';
/** A pointer slips this far in a double-click. The middles of neighbouring buttons are further apart. */
const SAME_SPOT_PX = 24;

const gestures = new Gestures();
const additions = new WeakMap<Node, number>();
const identities = new WeakMap<EventTarget, symbol>();
/** Escape closes a map's window, and a second one then lands in the game's. */
const otherWindows = new BroadcastChannel('ways out');
let otherEscape: string | null = null;

type Stroke = Omit<Press, 'control'>;

function appearedAt(node: Node | null): number {
  return node ? Math.max(additions.get(node) ?? 0, appearedAt(node.parentNode)) : 0;
}

/** What is remembered of a press. The element itself would keep its whole screen in memory, with all its drawings. */
function identityOf(target: EventTarget): symbol {
  const identity = identities.get(target) ?? Symbol();
  identities.set(target, identity);
  return identity;
}

function controlAt(target: EventTarget | null): Press['control'] {
  const control = target instanceof Element ? target.closest(CONTROLS) : null;
  if (!control) return null;
  const declared = control.closest('[data-use], dialog')?.getAttribute('data-use') as Use | null | undefined;
  const use = control.matches(ALWAYS_REPEATS) ? 'repeats' : (declared ?? 'once');
  return { identity: identityOf(control), use, appearedAt: appearedAt(control) };
}

/** Whether a press of the gamepad or a key should act on what has the focus. */
export function admitsPress(stroke: Stroke): boolean {
  return gestures.admits({ ...stroke, control: controlAt(document.activeElement) });
}

/** Whether Escape, or a button that stands for it, should act. */
export function admitsWayOut(stroke: Stroke): boolean {
  if (!gestures.admitsWayOut(stroke)) return false;
  otherWindows.postMessage({ device: stroke.device, button: stroke.button });
  return true;
}

/** Guards a game's own key for pausing as Escape is guarded, until the returned function is called. */
export function guardLikeEscape(code: string): () => void {
  otherEscape = code;
  return () => {
    otherEscape = null;
  };
}

/** For any other key or button. Those that lead out of a game show that the player has stopped playing it. */
export function noteOtherInput(device: Device, at: number, leadsOut = false): void {
  gestures.moveOn();
  if (leadsOut) gestures.stopPlaying();
  else if ((controlAt(document.activeElement)?.use ?? 'once') !== 'once') gestures.keepPlaying(device, at);
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function admitsKey(event: KeyboardEvent): boolean {
  const { key, code, target, timeStamp: at, repeat, isComposing, isTrusted } = event;
  const stroke: Stroke = { device: 'keyboard', button: code, at, follows: repeat ? 'hold' : undefined };
  // An Escape that the gamepad makes has been admitted already.
  if (key === 'Escape' || code === otherEscape) return isComposing || !isTrusted || admitsWayOut(stroke);
  if (key === 'Enter' || (!isTyping(target) && (key === ' ' || digitOf(event) !== null)))
    return isComposing || admitsPress(stroke);
  noteOtherInput('keyboard', at, key === 'Tab' || key === 'F1');
  return true;
}

function guardKeys(): void {
  window.addEventListener('keydown', (event) => admitsKey(event) || swallow(event), true);
  window.addEventListener('beforeinput', ({ timeStamp }) => noteOtherInput('keyboard', timeStamp), true);
}

/** Anything but text that can be selected. */
const isScenery = (target: EventTarget | null): boolean =>
  target instanceof Element && getComputedStyle(target).userSelect === 'none';

function guardTheMouse(): void {
  let spot: { x: number; y: number } | null = null;
  let isStray = false;
  let lastPressed: symbol | null = null;
  const onMove = ({ clientX: x, clientY: y }: MouseEvent): void => {
    spot ??= { x, y };
    if (Math.hypot(x - spot.x, y - spot.y) > SAME_SPOT_PX) gestures.aimAfresh();
  };
  const onDown = (event: MouseEvent): void => {
    if (event.button !== 0) return;
    onMove(event);
    spot = { x: event.clientX, y: event.clientY };
    isStray = !gestures.admits({
      device: 'mouse',
      button: 'main',
      at: event.timeStamp,
      follows: event.detail > 1 ? 'click' : undefined,
      control: controlAt(event.target),
    });
    const pressed = event.target && identityOf(event.target);
    if (isStray) swallow(event);
    // Scenery would take the keyboard from the game. So would text that a double-click's second press lands on.
    else if (!controlAt(event.target) && (isScenery(event.target) || (event.detail > 1 && pressed !== lastPressed)))
      event.preventDefault();
    lastPressed = pressed;
  };
  window.addEventListener('mousemove', onMove, true);
  window.addEventListener('mousedown', onDown, true);
  // A click that a key or the gamepad makes has a count of none.
  window.addEventListener('click', (event) => isStray && event.detail > 0 && swallow(event), true);
}

/** Skip takes the focus as it appears, and a turn takes it on from there. */
function watchForSkipGoing(): void {
  let skip: HTMLElement | null = null;
  window.addEventListener('focusin', ({ target, timeStamp }) => {
    if (skip?.isConnected) return;
    if (skip) gestures.turnComesRound(timeStamp);
    skip = target instanceof HTMLElement && target.dataset.use === 'skips' ? target : null;
  });
}

function guardAgainstOtherPages(): void {
  otherWindows.addEventListener('message', ({ data }) => gestures.begunElsewhere(performance.now(), data));
  // A press loads the page afresh, as when the player changes, at the moment that the new page's clock starts.
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (arrival?.type === 'reload') gestures.begunElsewhere(0, null);
}

/** Sees every press before any screen does, so that no screen need think about a double-click. */
export function guardAgainstStrayPresses(): void {
  new MutationObserver((changes) => {
    const now = performance.now();
    for (const { addedNodes } of changes) for (const node of addedNodes) additions.set(node, now);
  }).observe(document.body, { childList: true, subtree: true });
  guardKeys();
  guardTheMouse();
  watchForSkipGoing();
  guardAgainstOtherPages();
}
