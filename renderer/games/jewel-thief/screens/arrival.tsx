import './shelf.css';
import type { ReactElement } from 'react';
import { Button } from '../../../ui/components/button';
import { Dialog } from '../../../ui/components/dialog';
import type { WorldEntry } from '../requests';
import { Cover } from './cover';

/** A shared world has just been put on the shelf. */
export function Arrival({ entry, play, onClose }: { entry: WorldEntry; play(): void; onClose(): void }): ReactElement {
  const actions = (
    <>
      <Button look="primary" first onClick={play}>
        Play it
      </Button>
      <Button onClick={onClose}>Not now</Button>
    </>
  );
  return (
    <Dialog title="A world has arrived" onClose={onClose} actions={actions}>
      <div className="thief-arrival">
        <Cover entry={entry} />
        <div className="stack">
          <h3 dir="auto">{entry.name}</h3>
          {entry.author && <p dir="auto">by {entry.author}</p>}
          <small>It is on your shelf. If you had an earlier copy, this takes its place and keeps its saves.</small>
        </div>
      </div>
    </Dialog>
  );
}
