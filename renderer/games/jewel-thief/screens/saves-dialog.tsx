import { type ReactElement, useEffect, useState } from 'react';
import { Button } from '../../../ui/components/button';
import { Dialog } from '../../../ui/components/dialog';
import { TextField } from '../../../ui/components/fields';
import type { Meaning } from '../parser/meaning';
import type { Interpreter } from '../session/interpreter';
import { faultInName, saveName } from '../session/save-names';
import type { SaveListing } from '../session/save-store';
import type { Commands } from './use-sitting';

const when = (savedAt: string): string =>
  new Date(savedAt).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

export function SavesDialog({
  session,
  click,
  onClose,
}: {
  session: Interpreter;
  click: Commands['click'];
  onClose(): void;
}): ReactElement {
  const { room, state } = session.run.now;
  const [saves, setSaves] = useState<SaveListing[] | null>(null);
  const [name, setName] = useState(faultInName(room.name) ? 'My game' : room.name);
  const [error, setError] = useState<string | null>(null);
  useEffect(() => void session.saves.list().then(setSaves), [session]);

  const order = (label: string, meaning: Meaning): void => {
    click(label, meaning);
    onClose();
  };
  const save = (): void => {
    const fault = faultInName(saveName(name));
    setError(fault);
    if (!fault) order(`save ${name}`, { type: 'save', name });
  };

  return (
    <Dialog
      title="Saves"
      className="thief-saves"
      onClose={onClose}
      actions={<Button onClick={() => order('restart', { type: 'restart' })}>Start a new game</Button>}
    >
      {state.outcome === 'playing' && (
        <form
          onSubmit={(event) => {
            event.preventDefault();
            save();
          }}
        >
          <TextField label="Save this game as" value={name} error={error} onChange={setName} data-first />
          <Button onClick={save}>Save</Button>
        </form>
      )}
      <h3>Load</h3>
      {saves?.length === 0 && <p>Nothing has been saved yet.</p>}
      <ul>
        {saves?.map(({ name: saved, roomName, savedAt }) => (
          <li key={saved} className="thief-folder">
            <Button look="bare" onClick={() => order(`load ${saved}`, { type: 'load', name: saved })}>
              <b>{saved}</b>{' '}
              <small>{[roomName ?? 'Cannot be read', savedAt && when(savedAt)].filter(Boolean).join(' · ')}</small>
            </Button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
