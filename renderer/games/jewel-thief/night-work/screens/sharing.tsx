import { type ReactElement, useState } from 'react';
import parcel from '~icons/game-icons/present';
import quill from '~icons/game-icons/scroll-quill';
import ticket from '~icons/game-icons/ticket';
import { ask as askTheShell } from '../../../../platform/bridge';
import { pagePlayer } from '../../../../platform/players';
import { mention, warn } from '../../../../platform/toasts';
import { Button } from '../../../../ui/components/button';
import { ask } from '../../bridge';
import type { WorldEntry } from '../../requests';
import { useSharing } from '../../screens/shelf/share-dialog';
import type { Job } from '../schema';
import { CODE_TIP } from '../text/play';

export function CopyCode({ job: { code } }: { job: Job }): ReactElement {
  const copy = async (): Promise<void> => {
    await askTheShell('copyText', code);
    mention(`Copied ${code}`);
  };
  return (
    <Button look="small" icon={ticket} aria-label={`Copy code ${code}`} data-tip={CODE_TIP} onClick={() => void copy()}>
      <span className="night-code">{code}</span>
    </Button>
  );
}

/** Both begin by putting one copy of the job on the player's shelf, as a world of their own. */
export function JobAsAWorld({
  job,
  edit,
}: {
  job: Job;
  edit?: ((entry: WorldEntry) => void) | undefined;
}): ReactElement {
  const [share, dialog] = useSharing();
  const [copy, setCopy] = useState<ReturnType<typeof ask<'createWorld'>> | null>(null);
  const withCopy = async (act: (entry: WorldEntry) => void): Promise<void> => {
    const making = copy ?? ask('createWorld', pagePlayer(), job.title, job.files, null);
    setCopy(making);
    const { entry, problem } = await making;
    if (problem) warn(problem);
    if (entry) act(entry);
    else setCopy(null);
  };
  return (
    <>
      <Button look="small" icon={parcel} onClick={() => void withCopy(share)}>
        Share as a world…
      </Button>
      {edit && (
        <Button look="small" icon={quill} onClick={() => void withCopy(edit)}>
          Open in the workshop
        </Button>
      )}
      {dialog}
    </>
  );
}
