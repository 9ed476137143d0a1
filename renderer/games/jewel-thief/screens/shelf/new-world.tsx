import './new-world.css';
import { type ReactElement, useId, useState } from 'react';
import { pagePlayer } from '../../../../platform/players';
import { warn } from '../../../../platform/toasts';
import { Button } from '../../../../ui/components/button';
import { useConfirm } from '../../../../ui/components/confirm-dialog';
import { Dialog } from '../../../../ui/components/dialog';
import { TextField } from '../../../../ui/components/fields';
import { ask } from '../../bridge';
import { isAHeist } from '../../content/heists';
import type { WorldEntry } from '../../requests';
import { beforeCopying, STARTING } from '../../text/shelf';
import type { WorldFiles } from '../../world/files';

const UNTITLED = 'My Heist';
const STARTS = {
  blank: {
    name: 'A blank plan',
    note: STARTING.blank,
    drawing: 'M48 22h24v20H48Z',
    dashed: 'M20 22h24v20H20ZM76 22h24v20H76Z',
  },
  example: {
    name: 'The example',
    note: STARTING.example,
    drawing: 'M24 12h24v20H24ZM48 12h24v20H48ZM72 12h24v20H72ZM24 32h24v20H24ZM48 32h24v20H48Z',
    dashed: 'M60 18v24H36V22h48',
  },
};

// Most players never make a world, so the shelf does not load the editor until one does.
const blanks = (): Promise<typeof import('../../editor/blank')> => import('../../editor/blank');

/** Null if it could not be made, which has been told. */
async function made(title: string, files: WorldFiles, picturesOf: string | null): Promise<WorldEntry | null> {
  const { textsOf } = await blanks();
  const { entry, problem } = await ask('createWorld', pagePlayer(), title, textsOf(files), picturesOf);
  if (problem) warn(problem);
  return entry;
}

export async function copyOf({ id, name }: WorldEntry, files: WorldFiles): Promise<WorldEntry | null> {
  const title = `${name} (my copy)`;
  const { retitled } = await blanks();
  return made(title, retitled(files, title), id);
}

/** Opens a world in the workshop, or a copy of one that is not the player's own. Render the element. */
export function useEditingOrCopying(
  edit: (entry: WorldEntry) => void,
): [(entry: WorldEntry) => void, ReactElement | null] {
  const [confirm, question] = useConfirm();
  const editACopy = async (entry: WorldEntry): Promise<void> => {
    const copy = await copyOf(entry, await ask('readWorld', pagePlayer(), entry.id));
    if (copy) edit(copy);
  };
  const open = (entry: WorldEntry): void => {
    if (!entry.isShared && !isAHeist(entry.id)) return edit(entry);
    confirm(beforeCopying(entry.name), () => void editACopy(entry));
  };
  return [open, question];
}

export function NewWorldDialog({ edit, onClose }: { edit(entry: WorldEntry): void; onClose(): void }): ReactElement {
  const [title, setTitle] = useState('');
  const [author, setAuthor] = useState('');
  const [start, setStart] = useState<keyof typeof STARTS>('blank');
  const [isBusy, setIsBusy] = useState(false);
  const form = useId();
  const create = async (): Promise<void> => {
    setIsBusy(true);
    const [{ blankPlan, signed }, { asKept }] = await Promise.all([blanks(), import('../../editor/cells')]);
    const name = asKept(title) || UNTITLED;
    const files = start === 'blank' ? blankPlan() : await ask('readExample');
    const entry = await made(name, signed(files, name, author), null).finally(() => setIsBusy(false));
    if (entry) edit(entry);
  };
  const actions = (
    <Button look="primary" type="submit" form={form}>
      Start drawing
    </Button>
  );
  return (
    <Dialog title="New world" className="thief-new-world" onClose={onClose} actions={actions}>
      <form
        id={form}
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          if (!isBusy) void create();
        }}
      >
        <TextField label="Title" placeholder={UNTITLED} maxLength={120} value={title} onChange={setTitle} data-first />
        <TextField
          label="Author"
          placeholder="Your name, for those you share it with"
          maxLength={120}
          value={author}
          onChange={setAuthor}
        />
        <div className="thief-starts" role="radiogroup" aria-label="Start from">
          {(Object.keys(STARTS) as (keyof typeof STARTS)[]).map((each) => (
            <label key={each}>
              <input type="radio" name={form} checked={each === start} onChange={() => setStart(each)} />
              <svg viewBox="0 0 120 64" aria-hidden>
                <path d={STARTS[each].drawing} />
                <path d={STARTS[each].dashed} />
              </svg>
              <b>{STARTS[each].name}</b> <small>{STARTS[each].note}</small>
            </label>
          ))}
        </div>
      </form>
    </Dialog>
  );
}
