import { useEffect, useEffectEvent } from 'react';
import { pagePlayer } from '../../../../platform/players';
import { mention } from '../../../../platform/toasts';
import { ask } from '../../bridge';
import { isAHeist } from '../../content/heists';
import { carriedOn, type OpenWorld } from '../../hosting';
import { readPlayable } from '../../workers/reading';
import { useDesk } from './desk';

/** A trial goes on in the edited world as soon as another program saves one of its files. */
export function TrialFollowingEdits({ open, replace }: { open: OpenWorld; replace(trial: OpenWorld): void }): null {
  const desk = useDesk(open.entry);
  const onEdit = useEffectEvent(replace);
  useEffect(() => {
    if (!desk) return undefined;
    let [{ files }, isOn] = [desk.state.value, true];
    const stop = desk.state.subscribe(async () => {
      const before = files;
      ({ files } = desk.state.value);
      if (files.files === before.files) return;
      const read = await readPlayable(files);
      if (!isOn) return;
      if (!read)
        return mention('The world’s files now have errors, which the workshop lists. This trial goes on as it was.');
      desk.trial = carriedOn(open, read.world);
      onEdit(desk.trial);
    });
    return () => {
      isOn = false;
      stop();
    };
  }, [desk, open]);
  return null;
}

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
