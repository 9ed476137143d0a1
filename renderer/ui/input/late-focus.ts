import { type RefObject, useEffect, useRef } from 'react';
import { focusFirst } from './focus';

const DELAY_MS = 600;

/** For a result's buttons: a hand that is still tapping Enter to play must not sweep past them. */
export function useLateFocus(): RefObject<HTMLElement | null> {
  const container = useRef<HTMLElement>(null);
  useEffect(() => {
    const timer = setTimeout(() => {
      if (container.current && !container.current.contains(document.activeElement)) focusFirst(container.current);
    }, DELAY_MS);
    return () => clearTimeout(timer);
  }, []);
  return container;
}
