import { useEffect, useEffectEvent } from 'react';
import { mention } from '../../../../platform/toasts';
import { carriedOn, type OpenWorld } from '../../hosting';
import { KEEPING } from '../../text/workshop';
import { readPlayable } from '../../workers/reading';
import { useDesk } from './desk';

/** A trial goes on in the edited world as soon as another program saves one of its files. */
export default function TrialFollowingEdits({
  open,
  replace,
}: {
  open: OpenWorld;
  replace(trial: OpenWorld): void;
}): null {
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
      if (!read) return mention(KEEPING.trialGoesOn);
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
