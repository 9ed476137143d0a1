import { type RefObject, useLayoutEffect, useRef, useSyncExternalStore } from 'react';
import { frontDialog, isTyping } from './keys';

export type Heading = 'up' | 'down' | 'left' | 'right';

const VECTORS: Record<Heading, [number, number]> = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };
const ARROWS: Record<string, Heading> = { ArrowUp: 'up', ArrowDown: 'down', ArrowLeft: 'left', ArrowRight: 'right' };
const SCROLL_PX = 120;
const FOCUSABLE =
  'button:enabled:not([tabindex="-1"]), input:enabled:not([type=radio]:not(:checked)), textarea, select, [role=application], [data-tip][tabindex="0"], .scroller';

/** Focuses the control marked `data-first`, which is where Enter should lead. Of several, the last is the one in front. */
export function focusFirst(container: HTMLElement): void {
  const first = [...container.querySelectorAll<HTMLElement>('[data-first]')].at(-1);
  first?.focus({ preventScroll: true });
  first?.scrollIntoView({ block: 'nearest' });
  // A suggestion gives way to the first key typed.
  if (first instanceof HTMLInputElement && first.closest('dialog')) first.select();
  // It appears already lit, which spares the first frames a layer of their own.
  for (const change of first?.getAnimations() ?? []) if (change instanceof CSSTransition) change.finish();
}

/** For a screen, or a part of one, that takes the focus as it appears. */
export function useFocusFirst<Container extends HTMLElement>(): RefObject<Container | null> {
  const container = useRef<Container>(null);
  useLayoutEffect(() => {
    if (container.current) focusFirst(container.current);
  }, []);
  return container;
}

function watchFocus(listener: () => void): () => void {
  const listening = new AbortController();
  for (const name of ['focusin', 'focusout']) document.addEventListener(name, listener, listening);
  return () => listening.abort();
}

/** Not through `onFocus`, which React leaves out when a closing dialog hands the focus back. */
export function useHasFocus(element: RefObject<Element | null>): boolean {
  return useSyncExternalStore(watchFocus, () => document.activeElement === element.current);
}

/** Sideways, these have a use of their own for an arrow. */
export function takesSideways(target: EventTarget | null): target is HTMLInputElement {
  return target instanceof HTMLInputElement && ['range', 'radio'].includes(target.type);
}

/** A page of text too long for its box. A dialog's scrolls from its buttons, and a log keeps its own place. */
function isLongPage(element: Element): boolean {
  const isPage = element.matches('.scroller:not(.dialog-body, [role=log], :has(button, input))');
  return isPage && element.scrollHeight > element.clientHeight + 1;
}

/** False if it is already at that end. */
function scrollPage(page: Element, by: number): boolean {
  const before = page.scrollTop;
  page.scrollBy(0, by * Math.min(SCROLL_PX, page.clientHeight / 2));
  return page.scrollTop !== before;
}

/** Moves the focus to the nearest control that way, within the dialog in front if there is one. */
export function moveFocus(heading: Heading): void {
  const scope = frontDialog() ?? document.body;
  const controls = [...scope.querySelectorAll<HTMLElement>(FOCUSABLE)].filter(
    (control) =>
      control.checkVisibility({ visibilityProperty: true }) && (!control.matches('.scroller') || isLongPage(control)),
  );
  const current = document.activeElement;
  if (!(current instanceof HTMLElement) || !controls.includes(current)) {
    controls[0]?.focus();
    return;
  }

  const [dx, dy] = VECTORS[heading];
  if (isLongPage(current) && scrollPage(current, dy)) return;
  const from = current.getBoundingClientRect();
  const isInACorner = current.closest('.corner-left, .corner-right') !== null;
  const costOf = (control: HTMLElement): number => {
    // A board keeps the arrows that enter it, and would bar the way to the other corner.
    if (isInACorner && dx && control.matches('[role=application]')) return Infinity;
    const to = control.getBoundingClientRect();
    const x = to.x + to.width / 2 - (from.x + from.width / 2);
    const y = to.y + to.height / 2 - (from.y + from.height / 2);
    const ahead = x * dx + y * dy;
    const gapAside = dx ? Math.abs(y) - (from.height + to.height) / 2 : Math.abs(x) - (from.width + to.width) / 2;
    const isBeyond = ahead > (dx ? Math.min(from.width, to.width) : Math.min(from.height, to.height)) / 2;
    // Along a row, a control in line comes before any that is off to the side, however near.
    const detour = gapAside < 0 ? 0 : 4 * gapAside + (dx ? innerWidth : 0);
    return isBeyond ? ahead + detour + Math.abs(dx ? y : x) / 10 : Infinity;
  };
  const [nearest] = controls.filter((control) => costOf(control) < Infinity).sort((a, b) => costOf(a) - costOf(b));
  nearest?.focus();
  // Text between or beyond the controls can be reached by arrows and gamepad too.
  if (!nearest || !scope.querySelector('.dialog-body :enabled'))
    scope.querySelector('.dialog-body')?.scrollBy(0, dy * SCROLL_PX);
}

/** Arrow keys walk between buttons wherever a screen has no use of its own for them. */
export function enableArrowFocus(): void {
  window.addEventListener('keydown', (event) => {
    const heading = ARROWS[event.key];
    const { target } = event;
    const isScroller =
      target instanceof HTMLElement && target.matches('[tabindex="0"]:not([data-tip])') && !isLongPage(target);
    const takesArrows = target instanceof Element && target.closest('textarea, select') !== null;
    if (!heading || event.defaultPrevented || isScroller || takesArrows) return;
    const sideways = heading === 'left' || heading === 'right';
    if (sideways && (isTyping(target) || takesSideways(target))) return;
    event.preventDefault();
    moveFocus(heading);
  });
}
