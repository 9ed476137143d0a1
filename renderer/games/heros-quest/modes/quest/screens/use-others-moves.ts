import { useEffect, useState } from 'react';
import { useJob } from '../../../../../platform/jobs';
import { useObserved } from '../../../../../platform/observable';
import { useKeyDown } from '../../../../../ui/input/keys';
import { usePace } from '../../../../../ui/pace';
import { peopleIn } from '../../../common/rules/seats';
import type { OthersMoves } from '../../../common/screens/tray';
import { storedQuest } from '../../../documents';
import type { JourneyState } from '../mode';
import { type JourneyMove, ROADS_MOVE } from '../rules/moves';
import { pauseBefore } from '../rules/pace';
import { botJob } from '../workers/jobs';

/** These have a use of their own while the others move. */
const NOT_FOR_SKIPPING = ['u', 'Escape', 'F1', 'Tab', 'Shift', 'Control', 'Alt'];

/** Sends the moves of companions and monsters, each after a pause. Any press skips the pauses, up to a person's turn. */
export function useOthersMoves(
  { journey, turn, botView }: JourneyState,
  send: (move: JourneyMove) => void,
): OthersMoves {
  const { speed } = useObserved(storedQuest);
  const { output, retry } = useJob(botJob, turn ? botView : null);
  const move = turn === 'road' ? ROADS_MOVE : output;
  const isWaiting = turn === 'road' || (turn !== null && botView !== null);

  // One who only watches skips to the next fight, and not to the end.
  const stretch = peopleIn(journey.seats).length > 0 ? 0 : journey.leg;
  const [skipped, setSkipped] = useState<number | null>(null);
  if (!isWaiting && skipped !== null) setSkipped(null);
  const skip = (): void => setSkipped(stretch);

  useKeyDown(({ key }) => isWaiting && !NOT_FOR_SKIPPING.includes(key) && skip());
  useEffect(() => {
    if (!isWaiting) return undefined;
    const onPress = ({ target }: PointerEvent): void => {
      if (target instanceof Element && !target.closest('button, label, dialog')) setSkipped(stretch);
    };
    document.addEventListener('pointerdown', onPress);
    return () => document.removeEventListener('pointerdown', onPress);
  }, [isWaiting, stretch]);

  usePace(move ? journey : null, skipped === stretch ? 0 : pauseBefore(journey, speed), () => move && send(move));
  return { skip, retry };
}
