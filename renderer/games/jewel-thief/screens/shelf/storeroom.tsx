import './shelf.css';
import { type ReactElement, useEffect, useState } from 'react';
import type { Written } from '../../../../core/requests';
import { pagePlayer } from '../../../../platform/players';
import { warn } from '../../../../platform/toasts';
import { Button } from '../../../../ui/components/button';
import { useConfirm } from '../../../../ui/components/confirm-dialog';
import { Dialog } from '../../../../ui/components/dialog';
import { focusFirst } from '../../../../ui/input/focus';
import { ask } from '../../bridge';
import type { Stowed } from '../../requests';
import { beforeDeleting, storeroomText } from '../../text/shelf';
import type { SavesOwner } from './move-saves-dialog';

interface StoreroomProps {
  moveSaves(from: SavesOwner): void;
  onChange(): void;
  onClose(): void;
}

/** What is left of worlds that are not on the shelf. */
export function Storeroom({ moveSaves, onChange, onClose }: StoreroomProps): ReactElement | null {
  const [stowed, setStowed] = useState<Stowed[] | null>(null);
  const [confirm, question] = useConfirm();
  useEffect(() => void ask('listStowed', pagePlayer()).then(setStowed), []);
  if (!stowed) return null;

  const after = async (change: Promise<Written>): Promise<void> => {
    const { problem } = await change;
    if (problem) warn(problem);
    setStowed(await ask('listStowed', pagePlayer()));
    onChange();
    focusFirst(document.body);
  };
  const action = (label: string, { name }: Stowed, act: () => void): ReactElement => (
    <Button look="small" aria-label={`${label}: ${name}`} onClick={act}>
      {label}
    </Button>
  );
  return (
    <>
      <Dialog
        title="Storeroom"
        className="wide thief-storeroom"
        onClose={onClose}
        actions={
          <Button look="primary" first onClick={onClose}>
            Done
          </Button>
        }
      >
        <p>{storeroomText(stowed.length === 0)}</p>
        <ul>
          {stowed.map((each) => (
            <li key={each.key}>
              <div>
                <b dir="auto">{each.name}</b> <small dir="auto">{each.note}</small>
              </div>
              {each.canGoBack && action('Put back', each, () => void after(ask('putBack', pagePlayer(), each.key)))}
              {each.saves && action('Move saves', each, () => moveSaves({ id: each.saves ?? '', name: each.name }))}
              {each.spareBytes !== null &&
                action('Delete from disk', each, () =>
                  confirm(beforeDeleting(each), () => void after(ask('deleteStowed', each.key))),
                )}
            </li>
          ))}
        </ul>
      </Dialog>
      {question}
    </>
  );
}
