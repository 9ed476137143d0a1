import './shelf.css';
import { type ReactElement, useState } from 'react';
import { pagePlayer } from '../../../../platform/players';
import { mention, warn } from '../../../../platform/toasts';
import { Button } from '../../../../ui/components/button';
import { Dialog } from '../../../../ui/components/dialog';
import { Switch } from '../../../../ui/components/fields';
import { ask } from '../../bridge';
import { sizeText } from '../../narrator/sizes';
import type { PackingList, WorldEntry } from '../../requests';
import { SHARING } from '../../text/shelf';

interface Sharing {
  entry: WorldEntry;
  list: PackingList;
}

function ShareDialog({ entry, list, caution, onClose }: Sharing & { caution?: string; onClose(): void }): ReactElement {
  const [asNew, setAsNew] = useState(false);
  const write = async (): Promise<void> => {
    onClose();
    const names = list.files.map(({ name }) => name);
    const shared = await ask('shareWorld', pagePlayer(), entry.id, names, asNew);
    if (shared?.problem) warn(shared.problem);
    else if (shared) mention(SHARING.done(shared.name));
  };
  const actions = (
    <>
      <Button look="primary" first onClick={() => void write()}>
        Save the file…
      </Button>
      <Button onClick={onClose}>Cancel</Button>
    </>
  );
  return (
    <Dialog title="Share this world" className="thief-share" onClose={onClose} actions={actions}>
      {caution && <p className="error">{caution}</p>}
      <p>{SHARING.purpose}</p>
      <p>{SHARING.holds(entry.name, asNew ? 1 : list.edition, list.files.length)}</p>
      <ul aria-label="Files to share">
        {list.files.map(({ name, bytes }) => (
          <li key={name}>
            <bdi>{name}</bdi> <small>{sizeText(bytes)}</small>
          </li>
        ))}
      </ul>
      {list.leftOut.length > 0 && <small>{SHARING.leftOut(list.leftOut)}</small>}
      {list.wasSharedBefore && (
        <Switch label="This is now a different world" note={SHARING.asNew} on={asNew} onChange={setAsNew} />
      )}
    </Dialog>
  );
}

/** Shows what a world's archive would hold, before anything is written. Render the element. */
export function useSharing(caution?: string): [share: (entry: WorldEntry) => void, dialog: ReactElement | null] {
  const [sharing, setSharing] = useState<Sharing | null>(null);
  const share = async (entry: WorldEntry): Promise<void> => {
    const list = await ask('packingList', pagePlayer(), entry.id);
    if (typeof list === 'string') warn(list);
    else setSharing({ entry, list });
  };
  return [
    (entry) => void share(entry),
    sharing && <ShareDialog {...sharing} caution={caution} onClose={() => setSharing(null)} />,
  ];
}
