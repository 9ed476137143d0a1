import { type ReactElement, type ReactNode, useState } from 'react';
import { playSound, SOUNDS } from '../../platform/sound';
import { Button } from './button';
import { Dialog } from './dialog';
import { TextField } from './fields';

interface PromptDialogProps {
  title: string;
  label: string;
  action: string;
  initial?: string;
  /** Returns what is wrong with the text, or null once it has been taken. */
  onSubmit(text: string): string | null;
  onClose(): void;
  children?: ReactNode;
}

/** Asks for one line of text, and keeps it when it is refused. */
export function PromptDialog({
  title,
  label,
  action,
  initial = '',
  onSubmit,
  onClose,
  children,
}: PromptDialogProps): ReactElement {
  const [text, setText] = useState(initial);
  const [error, setError] = useState<string | null>(null);
  const submit = (): void => {
    const problem = onSubmit(text);
    setError(problem);
    if (problem) playSound(SOUNDS.refuse);
  };
  const edit = (edited: string): void => {
    setText(edited);
    setError(null);
  };

  return (
    <Dialog
      title={title}
      onClose={onClose}
      actions={
        <Button look="primary" onClick={submit}>
          {action}
        </Button>
      }
    >
      <form
        onSubmit={(event) => {
          event.preventDefault();
          submit();
        }}
      >
        <TextField label={label} value={text} error={error} onChange={edit} data-first />
      </form>
      {children}
    </Dialog>
  );
}
