import { type ReactElement, useState } from 'react';
import type { Question } from '../../core/words';
import { Button } from './button';
import { Dialog } from './dialog';

/** Acts at once when there is no question to ask. */
export type Confirm = (question: Question | null, act: () => void) => void;

/** Render the element wherever the question should appear. Enter and Escape both keep things as they are. */
export function useConfirm(): [Confirm, ReactElement | null] {
  const [asked, setAsked] = useState<{ question: Question; act(): void } | null>(null);
  const confirm: Confirm = (question, act) => (question ? setAsked({ question, act }) : act());
  if (!asked) return [confirm, null];

  const { title, text, yes, no } = asked.question;
  const close = (): void => setAsked(null);
  const actions = (
    <>
      <Button look="primary" first onClick={close}>
        {no}
      </Button>
      <Button
        onClick={() => {
          close();
          asked.act();
        }}
      >
        {yes}
      </Button>
    </>
  );
  return [
    confirm,
    <Dialog key={title} title={title} onClose={close} actions={actions}>
      <p>{text}</p>
    </Dialog>,
  ];
}
