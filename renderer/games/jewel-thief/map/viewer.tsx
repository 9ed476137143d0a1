import './map.css';
import { type KeyboardEvent, type ReactElement, type ReactNode, useEffect, useRef, useState } from 'react';
import { type ReactZoomPanPinchContentRef, TransformComponent, TransformWrapper } from 'react-zoom-pan-pinch';
import { Button, IconButton } from '../../../ui/components/button';
import { GLYPHS } from '../../../ui/components/icon';
import { READABLE_SCALE } from './blueprint';

interface ViewerProps {
  /** The drawing's size in its own units, or null for an author's image. */
  sheet: { width: number; height: number } | null;
  /** In pixels to a unit. A floor that would be smaller than this when shown whole is enlarged. */
  leastScale: number;
  /** The view follows this room when the floor is too large to read whole. */
  here: string;
  onRoomClick(room: string): void;
  tools?: ReactNode;
  children: ReactNode;
}

const PAN_PX = 60;
const DRAG_PX = 5;
const FILL = { width: '100%', height: '100%', overflow: 'hidden', transformOrigin: '0 0' };
const PANS: Record<string, [number, number]> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** Zoom and pan, by mouse or by keyboard, round a floor's picture. */
export function Viewer({ sheet, leastScale, here, onRoomClick, tools, children }: ViewerProps): ReactElement {
  const view = useRef<ReactZoomPanPinchContentRef>(null);
  const frame = useRef<HTMLDivElement>(null);
  const pressedAt = useRef({ x: 0, y: 0 });

  const [size, setSize] = useState<{ width: number; height: number } | null>(null);
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setSize(entry?.contentRect ?? null));
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);

  const wholeScale = sheet && size?.width ? Math.min(size.width / sheet.width, size.height / sheet.height) : Infinity;
  const zoom = wholeScale < leastScale ? READABLE_SCALE / wholeScale : 1;
  useEffect(() => {
    const room = (selector: string): HTMLElement | null | undefined =>
      frame.current?.querySelector<HTMLElement>(selector);
    const marked = room(`[data-room="${CSS.escape(here)}"]`) ?? room('[data-room]');
    if (marked && zoom > 1) view.current?.zoomToElement(marked, zoom, 0);
  }, [here, zoom]);

  const onKeyDown = ({ key }: KeyboardEvent): void => {
    if (!view.current) return;
    const { instance, setTransform, zoomIn, zoomOut } = view.current;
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
        aria-label="Map. Arrow keys pan; plus and minus zoom."
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the keys that pan and zoom.
        tabIndex={0}
        onKeyDown={onKeyDown}
        onPointerDownCapture={({ clientX: x, clientY: y }) => Object.assign(pressedAt.current, { x, y })}
        onClick={({ target, clientX, clientY }) => {
          const room = (target as Element).closest('[data-room]')?.getAttribute('data-room');
          if (room && Math.hypot(clientX - pressedAt.current.x, clientY - pressedAt.current.y) < DRAG_PX)
            onRoomClick(room);
        }}
      >
        <TransformWrapper ref={view} maxScale={Math.max(4, 2 / wholeScale)} doubleClick={{ disabled: true }}>
          <TransformComponent wrapperStyle={FILL} contentStyle={FILL}>
            {children}
          </TransformComponent>
        </TransformWrapper>
      </div>
      <footer className="row">
        <IconButton data-use="repeats" label="Zoom out" icon={GLYPHS.minus} onClick={() => view.current?.zoomOut()} />
        <IconButton data-use="repeats" label="Zoom in" icon={GLYPHS.plus} onClick={() => view.current?.zoomIn()} />
        <Button look="small" onClick={() => view.current?.resetTransform()}>
          Whole floor
        </Button>
        {tools}
      </footer>
    </div>
  );
}
