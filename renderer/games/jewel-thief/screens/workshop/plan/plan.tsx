import './plan.css';
import './sheet.css';
import { memo, type PointerEvent, type ReactElement, useMemo, useRef, useState } from 'react';
import playIcon from '~icons/game-icons/play-button';
import { Button, IconButton } from '../../../../../ui/components/button';
import { Choice } from '../../../../../ui/components/fields';
import { GLYPHS } from '../../../../../ui/components/icon';
import { classes } from '../../../../../ui/format';
import { useHasFocus } from '../../../../../ui/input/focus';
import { waysOutOf } from '../../../editor/goals';
import type { Places } from '../../../editor/places';
import type { Place } from '../../../map/layout';
import { HEIGHT, squareAt, WIDTH } from '../../../map/sheet';
import { COACHING } from '../../../text/workshop';
import type { Room } from '../../../world/model';
import { INK } from '../../map/symbols';
import { usePad } from '../../use-pad';
import { dropOn, walkTo } from '../actions';
import { useEditing } from '../editing';
import { type Camera, useCamera, useSize, wholeOf, zoomed } from './camera';
import { Coach } from './coach';
import { Doorways, Openings } from './doorways';
import { Floor } from './floor';
import { padOnPlan, pressOnPlan } from './keys';
import { ICONS, RoomBox } from './room-box';
import { Rounds } from './rounds';

const DRAG_PX = 5;
const ZOOM_STEP = 1.4;
/** More rooms than this in view are plain boxes, which can still be clicked. */
const MOST_IN_FULL = 150;
const INKS = Object.fromEntries(Object.entries(INK).map(([name, colour]) => [`--ink-${name}`, colour]));

// Most steps of a drag show the same rooms, which need no drawing again.
const [StillRoom, StillDoorways] = [memo(RoomBox), memo(Doorways)];

interface PlanProps {
  places: Places;
  /** By room. */
  troubles: Map<string, 'error' | 'warning'>;
  /** Null while the world cannot be played. */
  playFrom: ((room: string) => void) | null;
}

/** The chosen room's floor, to be drawn on. */
export function Plan({ places, troubles, playFrom }: PlanProps): ReactElement {
  const editing = useEditing();
  const { world, room, select, walker } = editing;
  const floor = useMemo(() => new Floor(world, places, room.floor), [world, places, room.floor]);
  const frame = useRef<HTMLDivElement>(null);
  const size = useSize(frame);
  const here = floor.placeOf(room.id);
  const [camera, setCamera] = useCamera(room.floor, floor.extent, here, size);
  const press = useRef<{ at: Place; camera: Camera; isADrag: boolean } | null>(null);
  const [isDragged, setIsDragged] = useState(false);
  usePad(useHasFocus(frame), (button) => padOnPlan(editing, floor, button));

  const pointUnder = ({ clientX, clientY }: { clientX: number; clientY: number }): Place => {
    const box = frame.current?.getBoundingClientRect();
    if (!box || !camera) return here;
    return {
      x: camera.x + (clientX - box.x - box.width / 2) / camera.scale,
      y: camera.y + (clientY - box.y - box.height / 2) / camera.scale,
    };
  };
  const zoom = (by: number, about: Place | null = camera): void => {
    if (camera && size && about) setCamera(zoomed(camera, by, about, floor.extent, size));
  };
  const drag = ({ clientX, clientY, buttons, pointerId }: PointerEvent): void => {
    const from = press.current;
    if (!from || buttons === 0) return;
    const [x, y] = [clientX - from.at.x, clientY - from.at.y];
    if (!from.isADrag && Math.hypot(x, y) < DRAG_PX) return;
    from.isADrag = true;
    frame.current?.setPointerCapture(pointerId);
    setIsDragged(true);
    setCamera({ ...from.camera, x: from.camera.x - x / from.camera.scale, y: from.camera.y - y / from.camera.scale });
  };
  const showFloor = (id: string): void => {
    const stairs = Object.values(room.exits).flatMap((to) => world.rooms.get(to) ?? []);
    const first = [...stairs, ...world.rooms.values()].find((each) => each.floor === id);
    if (first) select(walker ? { type: 'character', id: walker, room: first.id } : { type: 'room', room: first.id });
  };

  const isSeen = ({ id }: Room): boolean => {
    if (!camera || !size) return false;
    const { x, y } = floor.placeOf(id);
    const isWithin = (square: number, middle: number, side: number, unit: number): boolean =>
      Math.abs((square + 0.5) * unit - middle) < side / 2 / camera.scale + 1.5 * unit;
    return isWithin(x, camera.x, size.width, WIDTH) && isWithin(y, camera.y, size.height, HEIGHT);
  };
  const seen = floor.rooms.filter(isSeen);
  const [full, boxes] = seen.length > MOST_IN_FULL ? [[room], seen] : [seen, []];
  const waysOut = waysOutOf(world);

  return (
    <section className="workshop-plan" aria-label="Floor plan" style={INKS}>
      <div
        ref={frame}
        className={classes('workshop-sheet', walker && 'drawing', isDragged && 'dragged')}
        role="application"
        aria-label={COACHING.plan(room.name)}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the keys that choose and build.
        tabIndex={0}
        data-first
        onKeyDown={(event) => {
          if (event.ctrlKey || event.altKey || event.metaKey) return;
          if (event.key === '+' || event.key === '=') zoom(ZOOM_STEP);
          else if (event.key === '-') zoom(1 / ZOOM_STEP);
          else if (pressOnPlan(editing, floor, event)) event.preventDefault();
        }}
        onPointerDown={({ clientX: x, clientY: y }) => {
          press.current = camera && { at: { x, y }, camera, isADrag: false };
        }}
        onPointerMove={drag}
        onLostPointerCapture={() => setIsDragged(false)}
        onWheel={(event) => zoom(ZOOM_STEP ** (-event.deltaY / 200), pointUnder(event))}
        onClick={(event) => {
          if (press.current?.isADrag) return;
          // By its element if it has one, since the sheet may still be gliding into place.
          const drawn = (event.target as Element).closest('[data-room]')?.getAttribute('data-room');
          const clicked = drawn ?? floor.roomAt(squareAt(pointUnder(event)))?.id;
          if (clicked && walker) walkTo(editing, clicked);
          else if (clicked) select({ type: 'room', room: clicked });
        }}
        onDrop={(event) => dropOn(editing, (floor.roomAt(squareAt(pointUnder(event))) ?? room).id, event)}
      >
        {camera && size && (
          <svg aria-hidden>
            {ICONS}
            <g
              key={room.floor}
              className="camera"
              style={{
                transform: `translate(${size.width / 2}px, ${size.height / 2}px) scale(${camera.scale}) translate(${-camera.x}px, ${-camera.y}px)`,
              }}
            >
              <path
                className="boxes"
                d={boxes
                  .map(
                    ({ id }) =>
                      `M${floor.placeOf(id).x * WIDTH} ${floor.placeOf(id).y * HEIGHT}h${WIDTH}v${HEIGHT}h${-WIDTH}Z`,
                  )
                  .join('')}
              />
              {full.map((each) => (
                <StillRoom
                  key={each.id}
                  room={each}
                  place={floor.placeOf(each.id)}
                  isWayOut={waysOut.includes(each.id)}
                  trouble={troubles.get(each.id)}
                />
              ))}
              <rect className="here" x={here.x * WIDTH} y={here.y * HEIGHT} width={WIDTH} height={HEIGHT} />
              {full.map((each) => (
                <StillDoorways key={each.id} room={each} floor={floor} />
              ))}
              <Rounds floor={floor} seen={new Set(full.map(({ id }) => id))} />
              {walker === null && <Openings floor={floor} />}
            </g>
          </svg>
        )}
      </div>
      <Coach hasErrors={[...troubles.values()].includes('error')} />
      <footer>
        <Choice label="Floor" hideLabel options={[...world.floors]} value={room.floor} onChange={showFloor} />
        <Button
          look="small"
          icon={playIcon}
          aria-label={`Play from ${room.name}`}
          data-tip={`Play from ${room.name}`}
          disabled={!playFrom}
          onClick={() => playFrom?.(room.id)}
        >
          <span className="words">Play from here</span>
        </Button>
        <IconButton data-use="repeats" label="Zoom out" icon={GLYPHS.minus} onClick={() => zoom(1 / ZOOM_STEP)} />
        <IconButton data-use="repeats" label="Zoom in" icon={GLYPHS.plus} onClick={() => zoom(ZOOM_STEP)} />
        <IconButton
          label="Whole floor"
          icon={GLYPHS.whole}
          onClick={() => size && setCamera(wholeOf(floor.extent, size), false)}
        />
      </footer>
    </section>
  );
}
