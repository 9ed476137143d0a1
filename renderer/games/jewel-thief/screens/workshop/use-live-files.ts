import { useEffect, useState } from 'react';
import { pagePlayer } from '../../../../platform/players';
import { isInView } from '../../../../platform/visibility';
import { ask } from '../../bridge';
import type { WorldFiles } from '../../world/files';

const LOOK_EVERY_MS = 250;

/** A world's files, read again whenever one changes. Looking, unlike watching, survives a folder that goes and comes back. */
export function useLiveFiles(world: string): WorldFiles | null {
  const [files, setFiles] = useState<WorldFiles | null>(null);
  useEffect(() => {
    let [lastStamp, open] = ['', true];
    const look = async (): Promise<void> => {
      const stamp = await ask('worldStamp', pagePlayer(), world);
      if (stamp !== lastStamp) {
        const read = await ask('readWorld', pagePlayer(), world);
        if (open) setFiles(read);
        // A file that an editor still held has not changed by the time it is free, so it is tried again.
        lastStamp = read.failures.some(({ code }) => code === 'unreadable') ? '' : stamp;
      }
      if (open) setTimeout(() => void (open && look()), isInView.value ? LOOK_EVERY_MS : 4 * LOOK_EVERY_MS);
    };
    void look();
    return () => {
      open = false;
    };
  }, [world]);
  return files;
}
