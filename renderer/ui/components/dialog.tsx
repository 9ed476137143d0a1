import { type ReactElement, type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { classes } from '../format';
import { focusFirst } from '../input/focus';
import { IconButton } from './button';
import { GLYPHS } from './icon';
import { Scroller } from './scroller';

interface DialogProps {
  title: string;
  onClose(): void;
  className?: string;
  /** Buttons that stay in view while the body scrolls. */
  actions?: ReactNode;
  children: ReactNode;
}

/** Open for as long as it is rendered. */
export function Dialog({ title, onClose, className, actions, children }: DialogProps): ReactElement {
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
        onClose();
      }}
      onKeyDown={(event) => {
        if (event.key !== 'Escape' || event.defaultPrevented || event.nativeEvent.isComposing) return;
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
