import { type ReactElement, type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { classes } from '../format';
import { focusFirst } from '../input/focus';
import { IconButton } from './button';
import { GLYPHS } from './icon';
import { Scroller } from './scroller';

interface DialogProps {
  title: string;
  onClose(): void;
  /** The code of a key that closes it as Escape does. */
  closeKey?: string;
  className?: string;
  /** Buttons that stay in view while the body scrolls. */
  actions?: ReactNode;
  children: ReactNode;
}

/** Open for as long as it is rendered. */
export function Dialog({ title, onClose, closeKey, className, actions, children }: DialogProps): ReactElement {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    if (!dialog) return undefined;
    dialog.showModal();
    focusFirst(dialog);
    return () => dialog.close();
  }, []);

  return (
    <dialog
      ref={ref}
      className={classes('dialog panel', className)}
      aria-labelledby={titleId}
      onCancel={(event) => {
        event.preventDefault();
        // React would hand the event on to any dialog that this one was opened from.
        event.stopPropagation();
        onClose();
      }}
      onKeyDown={(event) => {
        const closes = event.key === 'Escape' || event.code === closeKey;
        if (!closes || event.defaultPrevented || event.nativeEvent.isComposing) return;
        event.preventDefault();
        if (!event.repeat) onClose();
      }}
    >
      <header>
        <h2 id={titleId}>{title}</h2>
        <IconButton label="Close" icon={GLYPHS.close} onClick={onClose} />
      </header>
      <Scroller label={title} className="dialog-body">
        {children}
      </Scroller>
      {actions && <footer className="row">{actions}</footer>}
    </dialog>
  );
}
