import { type ReactElement, useState } from 'react';
import { capitalised } from '../../../../core/words';
import { playSound, SOUNDS } from '../../../../platform/sound';
import { mention } from '../../../../platform/toasts';
import { Button } from '../../../../ui/components/button';
import { Dialog } from '../../../../ui/components/dialog';
import { draftOf } from '../../editor/draft';
import { Refusal } from '../../editor/refusal';
import type { Selection } from '../../editor/selection';
import { KEEPING } from '../../text/workshop';
import type { Desk } from './desk';
import type { Editing } from './editing';

const MOST_LISTED = 40;

/** The refusal's words, or null if the work was done. */
function refusalOf(work: () => void): string | null {
  try {
    work();
    return null;
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

function wasDone(refusal: string | null): boolean {
  if (refusal === null) return true;
  playSound(SOUNDS.refuse);
  mention(refusal);
  return false;
}

/** The ways to change a world. Render the element, which asks before a deletion that takes more with it. */
export function useHands(
  desk: Desk,
  from: Selection,
): [Pick<Editing, 'edit' | 'type' | 'remove'>, ReactElement | null] {
  const [asked, setAsked] = useState<{ label: string; yes: string; dependents: string[]; act(): void } | null>(null);
  const { session } = desk;

  const type: Editing['type'] = (label, change, run) =>
    refusalOf(() => {
      const result = change(session.state.files);
      const {
        files,
        to = from,
        picture,
      } = 'failures' in result ? { files: result, to: from, picture: undefined } : result;
      // Even a large world is read at once, unless it is being typed in: what is selected next must be there.
      if (run === undefined) draftOf(files);
      session.edit({ label, files, from, to, picture, run });
      if (to !== from) desk.selection.value = to;
    });
  const edit: Editing['edit'] = (label, change) => wasDone(type(label, change, undefined));
  const remove: Editing['remove'] = (label, removal, to, yes = 'Delete') => {
    const act = (done?: ReturnType<typeof removal>): void => {
      if (edit(label, (files) => ({ ...(done ?? removal(files)), to }))) playSound(SOUNDS.swish);
    };
    wasDone(
      refusalOf(() => {
        const done = removal(session.state.files);
        // After a question it is worked out again, since another program may have changed the files meanwhile.
        if (done.dependents.length > 0) setAsked({ label, yes, dependents: done.dependents, act: () => act() });
        else act(done);
      }),
    );
  };

  const close = (): void => setAsked(null);
  const question = asked && (
    <Dialog
      title={`${capitalised(asked.label)}?`}
      className="workshop-dependents"
      onClose={close}
      actions={
        <>
          <Button look="primary" first onClick={close}>
            Keep it
          </Button>
          <Button
            onClick={() => {
              close();
              asked.act();
            }}
          >
            {asked.yes}
          </Button>
        </>
      }
    >
      <ul aria-label="What depends on it">
        {asked.dependents.slice(0, MOST_LISTED).map((words) => (
          <li key={words}>{words}</li>
        ))}
        {asked.dependents.length > MOST_LISTED && <li>And {asked.dependents.length - MOST_LISTED} more.</li>}
      </ul>
      <small>{KEEPING.deleted}</small>
    </Dialog>
  );
  return [{ edit, type, remove }, question];
}
