import { type ReactElement, useEffect, useEffectEvent, useRef, useState } from 'react';
import { useShortcuts } from '../../../../ui/input/keys';
import type { PuzzleState } from '../mode';
import { aimInWords, boardInWords, rereadingInWords, shotInWords, undoInWords } from '../narration';
import { shoot } from '../rules/board';
import type { Play } from '../scene/play';
import { usePalette } from './pieces';
import { READING_KEY } from './tool-keys';

/** Tells a screen reader what the canvas shows. `id` is given to the description of the whole board. */
export function Narrator({ id, state, play }: { id: string; state: PuzzleState; play: Play }): ReactElement {
  const palette = usePalette();
  const { board, shot, shots, boardsSoFar } = state;
  // Each saying is a new element, so that the same words are read again.
  const [saying, setSaying] = useState({ nth: 0, words: '' });
  const say = (words: string): void => setSaying(({ nth }) => ({ nth: nth + 1, words }));
  const shotsTold = useRef(shots.length);

  const tellOfAim = useEffectEvent(() => say(aimInWords(board, play.aimedAt.value, palette)));
  useEffect(() => play.aimedAt.subscribe(() => tellOfAim()), [play]);

  const tellOfShots = useEffectEvent((count: number) => {
    const before = boardsSoFar[1];
    const landing = before && shot && shoot(before, shot.slot);
    if (count > shotsTold.current && landing) say(shotInWords(before, landing, palette));
    if (count < shotsTold.current) say(undoInWords(count));
    shotsTold.current = count;
  });
  useEffect(() => tellOfShots(shots.length), [shots.length]);

  const description = boardInWords(board, palette);
  useShortcuts({ [READING_KEY.toLowerCase()]: () => say(description) }, { alsoWithCtrl: true });

  return (
    <div className="unseen">
      <p id={id}>
        {description} {rereadingInWords(READING_KEY)}
      </p>
      <div aria-live="polite" className="boom-narrator">
        <p key={saying.nth}>{saying.words}</p>
      </div>
    </div>
  );
}
