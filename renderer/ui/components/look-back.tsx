import { type ReactElement, type ReactNode, useState } from 'react';
import { Button } from './button';
import { Dialog } from './dialog';

/** A small button in Records, which opens a list of past games. */
export function LookBack({ title, children }: { title: string; children: ReactNode }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <Button look="small" onClick={() => setOpen(true)}>
        {title}
      </Button>
      {isOpen && (
        <Dialog
          title={title}
          className="wide"
          onClose={close}
          actions={
            <Button look="primary" first onClick={close}>
              Back
            </Button>
          }
        >
          <div className="columns">{children}</div>
        </Dialog>
      )}
    </>
  );
}
