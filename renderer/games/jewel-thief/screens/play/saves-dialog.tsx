import { type ReactElement, useEffect, useState } from 'react';
import bin from '~icons/game-icons/trash-can';
import { warn } from '../../../../platform/toasts';
import { Button, IconButton } from '../../../../ui/components/button';
import { useConfirm } from '../../../../ui/components/confirm-dialog';
import { Dialog } from '../../../../ui/components/dialog';
import { TextField } from '../../../../ui/components/fields';
import { focusFirst } from '../../../../ui/input/focus';
import { padIsInHand } from '../../../../ui/input/gamepad';
import { SAVES_RULE } from '../../content/commands';
import type { Meaning } from '../../parser/meaning';
import type { SaveListing } from '../../requests';
import { freeName, sameSave, saveName } from '../../rules/saves/save-names';
import type { Situation } from '../../rules/state';
import type { SaveStore } from '../../session/save-store';
import { faultInSaveName } from '../../session/saving';
import type { Click } from './click';
import { beforeDeleting, beforeReplacing, NOTHING_SAVED, summaryText } from './saves-text';

interface SavesProps {
  now: Situation;
  saves: SaveStore;
  click: Click;
  onClose(): void;
}

export function SavesDialog({ now: { room, state }, saves, click, onClose }: SavesProps): ReactElement | null {
  const [listings, setListings] = useState<SaveListing[] | null>(null);
  const [typed, setTyped] = useState<string | null>(null);
  const [error, setError] = useState<string | null>(null);
  const [confirm, question] = useConfirm();
  useEffect(() => void saves.list().then(setListings), [saves]);
  if (!listings) return null;

  const suggestion = faultInSaveName(room.name) ? 'My game' : saveName(room.name);
  const name =
    typed ??
    freeName(
      suggestion,
      listings.map((listing) => listing.name),
    );
  const order = (label: string, meaning: Meaning): void => {
    click(label, meaning);
    onClose();
  };
  const save = (): void => {
    const fault = faultInSaveName(saveName(name));
    const namesake = listings.find((listing) => sameSave(listing.name, saveName(name)));
    setError(fault);
    if (!fault)
      confirm(namesake ? beforeReplacing(namesake) : null, () => order(`save ${name}`, { type: 'save', name }));
  };
  const remove = async (listing: SaveListing): Promise<void> => {
    const { problem } = await saves.delete(listing.name);
    if (problem) warn(problem);
    setListings(await saves.list());
    focusFirst(document.body);
  };

  return (
    <>
      <Dialog
        title={saves.lasts ? 'Saves' : 'Saves, for this trial only'}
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
            <TextField label="Save this game as" value={name} error={error} onChange={setTyped} data-first />
            <Button first={padIsInHand.value} onClick={save}>
              Save
            </Button>
          </form>
        )}
        <h3>Load</h3>
        <ul>
          {listings.map((listing) => (
            <li key={listing.name}>
              <Button look="bare" onClick={() => order(`load ${listing.name}`, { type: 'load', name: listing.name })}>
                <b>{listing.name}</b> <small>{summaryText(listing)}</small>
              </Button>
              <IconButton
                label={`Delete ${listing.name}`}
                icon={bin}
                onClick={() => confirm(beforeDeleting(listing), () => void remove(listing))}
              />
            </li>
          ))}
        </ul>
        {listings.length === 0 ? <p>{NOTHING_SAVED}</p> : <small>{SAVES_RULE}</small>}
      </Dialog>
      {question}
    </>
  );
}
