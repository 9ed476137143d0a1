import { useEffect, useEffectEvent } from 'react';

export function dialogIsOpen(): boolean {
  return document.querySelector('dialog[open]') !== null;
}

export function isTyping(target: EventTarget | null): boolean {
  return target instanceof HTMLInputElement && target.type === 'text';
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

/** Shortcuts by lower-case letter, which stay out of the way of typing. */
export function useShortcuts(shortcuts: Record<string, (() => void) | undefined>): void {
  useKeyDown((event) => {
    const key = event.code.startsWith('Digit') ? event.code.slice(-1) : event.key.toLowerCase();
    const action = Object.hasOwn(shortcuts, key) && shortcuts[key];
    if (!action || isTyping(event.target) || event.altKey || event.repeat) return;
    event.preventDefault();
    action();
  });
}
