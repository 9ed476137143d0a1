import { type ReactElement, useEffect, useId, useRef, useState } from 'react';

/** Long enough that passing over a control, by mouse or by key, shows nothing. */
const DELAY_MS = 500;

function tippedAt(target: EventTarget | null): HTMLElement | null {
  return target instanceof Element ? target.closest<HTMLElement>('[data-tip]') : null;
}

/** The page's one tooltip. It shows the `data-tip` of whatever the pointer rests on, or the keyboard has reached. */
export function Tooltip(): ReactElement {
  const ref = useRef<HTMLDivElement>(null);
  const id = useId();
  const [source, setSource] = useState<HTMLElement | null>(null);

  useEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const isByKeys = (target: EventTarget | null): boolean =>
      target instanceof Element && target.matches(':focus-visible, .gamepad :focus');
    window.addEventListener('pointerover', ({ target }) => setSource(tippedAt(target)), options);
    window.addEventListener('focusin', ({ target }) => setSource(isByKeys(target) ? tippedAt(target) : null), options);
    for (const type of ['pointerdown', 'keydown', 'blur'])
      window.addEventListener(type, () => setSource(null), options);
    return () => listening.abort();
  }, []);

  useEffect(() => {
    const tooltip = ref.current;
    if (!source || !tooltip) return undefined;
    const timer = setTimeout(() => source.isConnected && tooltip.showPopover({ source }), DELAY_MS);
    const isNews = source.dataset.tip !== source.ariaLabel && !source.hasAttribute('aria-describedby');
    if (isNews) source.setAttribute('aria-describedby', id);
    return () => {
      clearTimeout(timer);
      tooltip.hidePopover();
      if (isNews) source.removeAttribute('aria-describedby');
    };
  }, [source, id]);

  return (
    <div ref={ref} id={id} className="tooltip" role="tooltip" popover="manual">
      {source?.dataset.tip}
    </div>
  );
}
