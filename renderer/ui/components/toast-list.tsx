import { type ReactElement, useEffect, useRef } from 'react';
import { useObserved } from '../../platform/observable';
import { dismiss, TROPHIES_NAMED, toasts } from '../../platform/toasts';
import { IconButton } from './button';
import { GLYPHS } from './icon';
import { Treasure } from './treasure';

export function ToastList(): ReactElement {
  const shown = useObserved(toasts);
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // Showing it afresh lifts it above any dialog that has opened since.
    ref.current?.togglePopover(false);
    ref.current?.togglePopover(shown.length > 0);
  }, [shown]);

  return (
    <div ref={ref} className="toasts" popover="manual" aria-live="polite">
      {shown.map((toast) => (
        <p key={toast.text} className={`toast ${toast.tone}`} role={toast.trophies ? undefined : 'alert'}>
          {toast.trophies?.slice(0, TROPHIES_NAMED).map(({ id }) => (
            <Treasure key={id} id={id} rem={2.6} />
          ))}
          {toast.text}
          {toast.tone === 'warning' && (
            <IconButton label="Dismiss" icon={GLYPHS.close} onClick={() => dismiss(toast)} />
          )}
        </p>
      ))}
    </div>
  );
}
