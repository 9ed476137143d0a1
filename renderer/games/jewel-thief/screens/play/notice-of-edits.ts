import { useEffect } from 'react';
import { pagePlayer } from '../../../../platform/players';
import { mention } from '../../../../platform/toasts';
import { ask } from '../../bridge';
import { isAHeist } from '../../content/heists';

/** A real game keeps its world until it is opened again, and says so to an author who comes back from another program. */
export function NoticeOfEdits({ world }: { world: string }): null {
  useEffect(() => {
    if (isAHeist(world)) return undefined;
    const stampNow = (): Promise<string> => ask('worldStamp', pagePlayer(), world);
    let last = stampNow();
    const look = async (): Promise<void> => {
      const before = last;
      last = stampNow();
      if ((await before) !== (await last))
        mention('This world’s files have changed. Leave and come back, to go on with the changes.');
    };
    window.addEventListener('focus', look);
    return () => window.removeEventListener('focus', look);
  }, [world]);
  return null;
}
