import './map.css';
import {
  type KeyboardEvent,
  type MouseEvent,
  type ReactElement,
  type ReactNode,
  type RefObject,
  useEffect,
  useEffectEvent,
  useMemo,
  useRef,
  useState,
} from 'react';
import { type ReactZoomPanPinchContentRef, TransformComponent, TransformWrapper } from 'react-zoom-pan-pinch';
import { Button, IconButton } from '../../../../ui/components/button';
import { GLYPHS } from '../../../../ui/components/icon';
import type { ChartFloor, ChartRoom } from '../../map/chart-schema';
import { centreOf, READABLE_SCALE, type Size, sheetOf, squareAt } from '../../map/sheet';
import { centredOn, type Transform, type View, viewOf, wholeScaleOf } from '../../map/view';
import { PLAN } from '../../text/plan';

/** What is under the pointer: a room's square, and perhaps the disc of a move. */
export interface Pointed {
  room: ChartRoom | undefined;
  command: string | undefined;
}

interface ViewerProps {
  /** Null for an author's image. */
  floor: ChartFloor | null;
  /** In pixels to a unit. A floor that would be smaller than this when shown whole is enlarged. */
  leastScale: number;
  /** The view follows this room when the floor is too large to read whole. */
  here: string;
  /** As for the drawing. */
  hasKey?: boolean;
  label?: string;
  onClick(target: Pointed): void;
  onPoint?(target: Pointed | null): void;
  /** Has the first use of a key, and says whether it had one. */
  onKeyDown?(event: KeyboardEvent): boolean;
  ref?: RefObject<HTMLDivElement | null>;
  tools?: ReactNode;
  children(view: View | null): ReactNode;
}

const PAN_PX = 60;
const DRAG_PX = 5;
const ZOOM_STEP = 1.5;
const FILL = { width: '100%', height: '100%', overflow: 'hidden', transformOrigin: '0 0' };
const PANS: Record<string, [number, number]> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** Zoom and pan, by mouse or by keyboard, round a floor's picture. */
export function Viewer(props: ViewerProps): ReactElement {
  const { floor, leastScale, here, hasKey, label, onClick, onPoint, ref, tools, children } = props;
  const view = useRef<ReactZoomPanPinchContentRef>(null);
  const ownFrame = useRef<HTMLDivElement>(null);
  const frame = ref ?? ownFrame;
  const pressedAt = useRef({ x: 0, y: 0 });

  const [size, setSize] = useState<Size | null>(null);
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setSize(entry?.contentRect.width ? entry.contentRect : null));
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, [frame]);

  const sheet = useMemo(() => floor && sheetOf(floor, hasKey), [floor, hasKey]);
  const wholeScale = sheet && size ? wholeScaleOf(sheet, size) : Infinity;
  const zoom = wholeScale < leastScale ? Math.max(READABLE_SCALE, leastScale) / wholeScale : 1;

  const [inView, setInView] = useState<View | null>(null);
  const look = (transform: Transform): void => {
    const next = sheet && size && viewOf(sheet, size, transform);
    // Most steps of a drag show the same squares, and need no drawing.
    setInView((last) => (JSON.stringify(last) === JSON.stringify(next) ? last : next));
  };
  const follow = useEffectEvent((id: string, scale = view.current?.instance.state.scale ?? 1): void => {
    const room = floor?.rooms.find((each) => each.id === id) ?? floor?.rooms.find(({ name }) => name !== null);
    const { positionX = 0, positionY = 0 } = room && sheet && size ? centredOn(centreOf(room), sheet, size, scale) : {};
    view.current?.setTransform(positionX, positionY, scale, 0);
  });
  const beginAt = useEffectEvent((scale: number): void => follow(here, scale));
  const lookAgain = useEffectEvent((): void => void (view.current && look(view.current.instance.state)));
  // Whatever zoom the player has chosen is kept from room to room, until the floor or the room for it changes.
  const floorId = floor?.id;
  useEffect(() => beginAt(floorId === undefined ? 1 : zoom), [floorId, zoom]);
  useEffect(() => follow(here), [here]);
  useEffect(() => void (sheet && size && lookAgain()), [sheet, size]);

  /** By its square, since a room that is shown as a plain box has no element of its own. */
  const targetOf = ({ clientX, clientY, target }: MouseEvent): Pointed => {
    const toScreen = frame.current?.querySelector('svg')?.getScreenCTM();
    const square = toScreen && squareAt(new DOMPoint(clientX, clientY).matrixTransform(toScreen.inverse()));
    return {
      room: floor?.rooms.find(({ x, y }) => x === square?.x && y === square.y),
      command: (target as Element).closest('[data-move]')?.getAttribute('data-move') ?? undefined,
    };
  };

  // The library's steps are sums, which hardly move a floor that is enlarged thirty times.
  const zoomIn = (): void => void view.current?.zoomIn(view.current.instance.state.scale * (ZOOM_STEP - 1));
  const zoomOut = (): void => void view.current?.zoomOut(view.current.instance.state.scale * (1 - 1 / ZOOM_STEP));

  const onKeyDown = (event: KeyboardEvent): void => {
    if (props.onKeyDown?.(event)) return event.preventDefault();
    if (!view.current) return;
    const { key } = event;
    const { instance, setTransform } = view.current;
    const { positionX, positionY, scale } = instance.state;
    const [dx, dy] = PANS[key] ?? [];
    if (dx !== undefined && dy !== undefined) setTransform(positionX + dx * PAN_PX, positionY + dy * PAN_PX, scale, 0);
    if (key === '+' || key === '=') zoomIn();
    if (key === '-') zoomOut();
  };

  return (
    <div className="map-viewer">
      <div
        ref={frame}
        role="application"
        aria-label={label ?? PLAN.keysToLook}
        data-first={label && true}
        data-use={onPoint && 'plays'}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the keys that pan and zoom.
        tabIndex={0}
        onKeyDown={onKeyDown}
        onPointerDownCapture={({ clientX: x, clientY: y }) => Object.assign(pressedAt.current, { x, y })}
        onPointerMove={onPoint && ((event) => onPoint(targetOf(event)))}
        onPointerLeave={() => onPoint?.(null)}
        onClick={(event) => {
          if (Math.hypot(event.clientX - pressedAt.current.x, event.clientY - pressedAt.current.y) >= DRAG_PX) return;
          // The library takes the press for a drag, and with it the focus that it would have brought.
          frame.current?.focus();
          onClick(targetOf(event));
        }}
      >
        <TransformWrapper
          ref={view}
          maxScale={Math.max(4, 2 / wholeScale)}
          // An animated return to bounds, after the frame is resized, would undo the zoom that suits its new size.
          autoAlignment={{ animationTime: 0 }}
          doubleClick={{ disabled: true }}
          onTransform={(_, transform) => look(transform)}
        >
          <TransformComponent wrapperStyle={FILL} contentStyle={FILL}>
            {children(inView)}
          </TransformComponent>
        </TransformWrapper>
      </div>
      <footer className="row">
        <IconButton data-use="repeats" label="Zoom out" icon={GLYPHS.minus} onClick={zoomOut} />
        <IconButton data-use="repeats" label="Zoom in" icon={GLYPHS.plus} onClick={zoomIn} />
        <Button look="small" onClick={() => view.current?.resetTransform()}>
          Whole floor
        </Button>
        {tools}
      </footer>
    </div>
  );
}
