import { type ReactElement, useEffect, useRef } from 'react';
import { useObserved } from '../../platform/observable';
import { dismiss, toasts } from '../../platform/toasts';
import { IconButton } from './button';
import { GLYPHS } from './icon';

export function ToastList(): ReactElement {
  const shown = useObserved(toasts);
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // Showing it afresh lifts it above any dialog that has opened since.
    ref.current?.togglePopover(false);
    ref.current?.togglePopover(shown.length > 0);
  }, [shown]);

  return (
    <div ref={ref} className="toasts" popover="manual">
      {shown.map((toast) => (
        <p key={toast.text} className={`toast ${toast.tone}`} role="alert">
          {toast.text}
          {toast.tone === 'warning' && (
            <IconButton label="Dismiss" icon={GLYPHS.close} onClick={() => dismiss(toast)} />
          )}
        </p>
      ))}
    </div>
  );
}
