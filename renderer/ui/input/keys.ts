import { useEffect, useEffectEvent } from 'react';

export const frontDialog = (): Element | undefined => [...document.querySelectorAll('dialog[open]')].at(-1);

export const dialogIsOpen = (): boolean => frontDialog() !== undefined;

export function isTyping(target: EventTarget | null): boolean {
  return target instanceof HTMLTextAreaElement || (target instanceof HTMLInputElement && target.type === 'text');
}

/** Key presses meant for the screen: none while a dialog is in front, and none that a control has used. */
export function useKeyDown(handler: (event: KeyboardEvent) => void): void {
  const handle = useEffectEvent(handler);
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      if (!event.defaultPrevented && !event.isComposing && !dialogIsOpen()) handle(event);
    };
    document.addEventListener('keydown', listener);
    return () => document.removeEventListener('keydown', listener);
  }, []);
}

export function useEscape(handler: (() => void) | undefined): void {
  useKeyDown((event) => {
    if (event.key !== 'Escape' || event.repeat || !handler) return;
    // Left alone, this same press would close any dialog that the handler opens.
    event.preventDefault();
    handler();
  });
}

/** On the number pad, or on the top row of any layout: AZERTY's needs Shift to type its digits. */
export function digitOf({ code, key }: KeyboardEvent): string | null {
  if (code.startsWith('Digit')) return code.slice(-1);
  return /^\d$/.test(key) ? key : null;
}

/** Shortcuts by digit or lower-case letter, which stay out of the way of typing and of the system's own. */
export function useShortcuts(shortcuts: Record<string, (() => void) | undefined>, { alsoWithCtrl = false } = {}): void {
  useKeyDown((event) => {
    const key = digitOf(event) ?? event.key.toLowerCase();
    const action = Object.hasOwn(shortcuts, key) && shortcuts[key];
    const isChord = event.altKey || event.metaKey || (event.ctrlKey && !alsoWithCtrl);
    if (!action || isTyping(event.target) || isChord || event.repeat) return;
    event.preventDefault();
    action();
  });
}
