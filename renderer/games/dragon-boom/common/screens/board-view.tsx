import { type MouseEvent, type ReactElement, type Ref, useEffect, useMemo, useRef, useState } from 'react';
import frame from '../../../../../assets/art/dragon-boom/frame.svg';
import { useObserved } from '../../../../platform/observable';
import { playSound, SOUNDS } from '../../../../platform/sound';
import { slotInWords } from '../narration';
import { boardOf } from '../rules/board-code';
import { nearestSlot } from '../rules/geometry';
import type { Marks } from '../scene/board-picture';
import { CANVAS, fromCanvas } from '../scene/layout';
import { boardScene, lendCanvas } from '../scene/phaser-game';
import type { Play } from '../scene/play';
import { usePalette } from './pieces';

interface BoardViewProps extends Marks {
  play: Play;
  code: string;
  /** A hidden board shows only its frame, and its clock stands still. */
  hidden?: boolean;
  /** Whether the mouse may aim and fire. */
  live: boolean;
  /** The ID of the board's description. */
  describedBy?: string;
  ref?: Ref<HTMLDivElement>;
}

/** The one place where Phaser meets React. */
export function BoardView({
  play,
  code,
  hint,
  fatal,
  hidden = false,
  live,
  describedBy,
  ref,
}: BoardViewProps): ReactElement {
  const scene = useObserved(boardScene);
  const palette = usePalette();
  const aimedAt = useObserved(play.aimedAt);
  const host = useRef<HTMLDivElement>(null);
  const [shown, setShown] = useState(false);
  const start = useMemo(() => boardOf(code), [code]);
  const { size } = start;

  useEffect(() => {
    if (hidden || !scene || !host.current) return undefined;
    const giveBack = lendCanvas(scene, host.current, start, palette, () => setShown(true));
    return () => {
      giveBack();
      setShown(false);
    };
  }, [scene, hidden, start, palette]);

  useEffect(() => {
    scene?.show({ play, marks: { hint, fatal } });
    return () => scene?.show(null);
  }, [scene, play, hint, fatal]);

  // The clock runs only while the player can see the board.
  useEffect(() => {
    if (!shown || hidden) return undefined;
    play.startClock();
    return () => play.stopClock();
  }, [play, shown, hidden]);

  useEffect(() => play.aimedAt.subscribe(() => playSound(SOUNDS.step)), [play]);

  // After a pause the focus would go back to the exit icon, and Enter would press that instead of firing.
  useEffect(() => {
    if (shown) host.current?.parentElement?.focus();
  }, [shown]);

  const aim = ({ currentTarget, clientX, clientY }: MouseEvent): void => {
    const { left, top, width } = currentTarget.getBoundingClientRect();
    const point = fromCanvas(size, { x: ((clientX - left) / width) * CANVAS, y: ((clientY - top) / width) * CANVAS });
    play.moveAim((reticle) => reticle.moveTo(nearestSlot(size, point)));
  };

  return (
    <div
      ref={ref}
      className="boom-board"
      role="application"
      aria-label={`Board, aiming from ${slotInWords(size, aimedAt)}`}
      aria-describedby={describedBy}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the board is what the arrow keys and Enter work on.
      tabIndex={0}
      data-first
      data-use="repeats"
      data-code={code}
      data-aim={aimedAt}
      style={{ backgroundImage: `url("${frame}")` }}
      onPointerMove={(event) => live && (event.movementX || event.movementY) && aim(event)}
      onMouseDown={(event) => {
        if (!live || event.button !== 0) return;
        aim(event);
        play.fire();
      }}
    >
      <div ref={host} />
    </div>
  );
}
