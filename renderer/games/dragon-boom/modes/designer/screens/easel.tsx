import {
  type CSSProperties,
  type KeyboardEvent,
  type MouseEvent,
  type ReactElement,
  useEffect,
  useEffectEvent,
  useRef,
  useState,
} from 'react';
import { range } from '../../../../../core/lists';
import { capitalised } from '../../../../../core/words';
import { playSound, SOUNDS } from '../../../../../platform/sound';
import { classes } from '../../../../../ui/format';
import { type Heading, moveFocus, useHasFocus } from '../../../../../ui/input/focus';
import { claimGamepad } from '../../../../../ui/input/gamepad';
import { cellInWords, contentsOf, dartIn, slotInWords } from '../../../common/narration';
import type { Board } from '../../../common/rules/board-parts';
import { CANVAS, fromCanvas } from '../../../common/scene/layout';
import { usePalette } from '../../../common/screens/pieces';
import { cellBox, cellPicture, StillBoard, slotBox, slotPicture } from '../../../common/screens/still-board';
import { isSameBoard, type Paint, type Place, painted, placeAt, type Spot, stepped } from '../rules/painting';
import type { Verdict } from '../rules/verdict';

const STEPS: Record<Heading, Spot> = {
  up: { row: -1, column: 0 },
  down: { row: 1, column: 0 },
  left: { row: 0, column: -1 },
  right: { row: 0, column: 1 },
};
const ARROWS: Record<string, Heading> = { ArrowUp: 'up', ArrowDown: 'down', ArrowLeft: 'left', ArrowRight: 'right' };
const LEFT_BUTTON = 0;
const RIGHT_BUTTON = 2;

function isRinged(verdict: Verdict | undefined, place: Place): boolean {
  if (verdict?.kind === 'unsettled') return 'cell' in place && verdict.cells.includes(place.cell);
  if (verdict?.kind !== 'winnable' || !verdict.spares) return false;
  return 'cell' in place ? verdict.spares.pieces.includes(place.cell) : verdict.spares.darts.includes(place.slot);
}

function spotUnder(size: number, { currentTarget, clientX, clientY }: MouseEvent): Spot {
  const { left, top, width } = currentTarget.getBoundingClientRect();
  const { x, y } = fromCanvas(size, { x: ((clientX - left) / width) * CANVAS, y: ((clientY - top) / width) * CANVAS });
  const lane = (cells: number): number => Math.max(-1, Math.min(size, Math.floor(cells)));
  return { row: lane(y), column: lane(x) };
}

interface Stroke {
  paint: Paint;
  /** It keeps to the frame or to the grid, so that a drag that overshoots leaves no dart. */
  isOnTheFrame: boolean;
  hasPainted: boolean;
}

interface EaselProps {
  board: Board;
  paint: Paint;
  verdict: Verdict | undefined;
  /** A drag is one stroke, and one step of undo. */
  onChange(board: Board, continuesStroke: boolean): void;
  /** The gamepad's way to the other controls. */
  onLeave(): void;
}

/** The board that is being painted. The mouse, the keys and the gamepad move one cursor. */
export function Easel({ board, paint, verdict, onChange, onLeave }: EaselProps): ReactElement {
  const { size } = board;
  const palette = usePalette();
  const element = useRef<HTMLDivElement>(null);
  const hasFocus = useHasFocus(element);
  const [lastSpot, setSpot] = useState<Spot>({ row: 0, column: 0 });
  /** Null unless a button was pressed on the easel, and is still down. */
  const stroke = useRef<Stroke | null>(null);
  // The board may have shrunk from under it.
  const spot = stepped(size, lastSpot, { row: 0, column: 0 });
  const cursor = placeAt(size, spot) ?? { cell: 0 };
  const eraser: Paint = { ...paint, brush: 'eraser' };

  const dab = (place: Place, used: Paint, continuesStroke = false): boolean => {
    const next = painted(board, place, used);
    if (isSameBoard(next, board)) return false;
    playSound(used.brush === 'eraser' ? SOUNDS.pop : SOUNDS.press);
    onChange(next, continuesStroke);
    return true;
  };
  const step = (heading: Heading): void => {
    playSound(SOUNDS.step);
    setSpot(stepped(size, spot, STEPS[heading]));
  };
  const follow = (event: MouseEvent): void => {
    const under = spotUnder(size, event);
    const place = placeAt(size, under);
    if (event.buttons === 0) stroke.current = null;
    if (!place) return;
    if (under.row !== spot.row || under.column !== spot.column) setSpot(under);
    const held = stroke.current;
    if (held?.isOnTheFrame === 'slot' in place && dab(place, held.paint, held.hasPainted)) held.hasPainted = true;
  };
  const onKey = (event: KeyboardEvent): void => {
    const heading = ARROWS[event.key];
    if (heading) step(heading);
    else if (event.key === 'Enter' || event.key === ' ') dab(cursor, paint);
    else if (event.key === 'Delete' || event.key === 'Backspace') dab(cursor, eraser);
    else return;
    event.preventDefault();
  };
  const onPad = useEffectEvent((button: Heading | 'confirm' | 'back' | 'start') => {
    if (button === 'confirm') dab(cursor, paint);
    else if (button === 'back' || button === 'start') onLeave();
    else if (button === 'right' && spot.column === size) moveFocus(button);
    else step(button);
  });
  useEffect(() => (hasFocus ? claimGamepad((button, pressed) => pressed && onPad(button)) : undefined), [hasFocus]);

  const places: Place[] = [...range(size ** 2).map((cell) => ({ cell })), ...range(4 * size).map((slot) => ({ slot }))];
  const boxOf = (place: Place): CSSProperties =>
    'cell' in place ? cellBox(size, place.cell) : slotBox(size, place.slot);
  const pictureOf = (on: Board, place: Place): string | null =>
    'cell' in place ? cellPicture(on, place.cell, palette) : slotPicture(on, place.slot, palette);
  const ghost = pictureOf(board, cursor) ? null : pictureOf(painted(board, cursor, paint), cursor);
  const underCursor =
    'cell' in cursor
      ? `${cellInWords(size, cursor.cell)}: ${contentsOf(board, cursor.cell, palette)}`
      : `${slotInWords(size, cursor.slot)}: ${dartIn(board, cursor.slot, palette)}`;

  return (
    <div
      ref={element}
      className="boom-easel"
      role="application"
      aria-label="Easel. Arrows move, Enter paints and Delete erases"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the easel is what the arrow keys and Enter work on.
      tabIndex={0}
      data-first
      data-use="repeats"
      onKeyDown={onKey}
      onMouseDown={(event) => {
        const [place, used] = [
          placeAt(size, spotUnder(size, event)),
          { [LEFT_BUTTON]: paint, [RIGHT_BUTTON]: eraser }[event.button],
        ];
        stroke.current = place && used ? { paint: used, isOnTheFrame: 'slot' in place, hasPainted: false } : null;
        follow(event);
      }}
      onMouseMove={(event) => (event.movementX || event.movementY || event.buttons) && follow(event)}
      onMouseUp={() => {
        stroke.current = null;
      }}
      onContextMenu={(event) => event.preventDefault()}
    >
      <StillBoard board={board} />
      {[...places.entries()].map(([key, place]) => (
        <i
          key={key}
          className={classes(
            'slot' in place && 'slot',
            !pictureOf(board, place) && 'bare',
            isRinged(verdict, place) && 'ringed',
          )}
          style={boxOf(place)}
        />
      ))}
      <i className={classes('cursor', 'slot' in cursor && 'slot')} style={boxOf(cursor)}>
        {ghost && <img src={ghost} alt="" />}
      </i>
      <p className="unseen" aria-live="polite">
        {capitalised(underCursor)}
        {isRinged(verdict, cursor) && ', ringed'}
      </p>
    </div>
  );
}
