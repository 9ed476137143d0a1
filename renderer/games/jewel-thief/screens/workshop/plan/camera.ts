import { type RefObject, useLayoutEffect, useState } from 'react';
import type { Place } from '../../../map/layout';
import { centreOf, HEIGHT, type Size, WIDTH } from '../../../map/sheet';

/** The point of the sheet that is in the middle of the frame, and the pixels to a unit. */
export interface Camera extends Place {
  scale: number;
}

export interface Extent {
  least: Place;
  most: Place;
}

/** In rems to a room's width: the most that a small plan is enlarged, and the least at which its words are read. */
const [LARGEST, READABLE] = [10.5, 6.6];
/** In squares: room for the offer of another room on every side. */
const SPARE = { x: 0.66, y: 0.42 };

export function extentOf(places: Place[]): Extent {
  const bound = (pick: typeof Math.min, from: number): Place =>
    places.reduce((so, { x, y }) => ({ x: pick(so.x, x), y: pick(so.y, y) }), { x: from, y: from });
  return { least: bound(Math.min, Infinity), most: bound(Math.max, -Infinity) };
}

/** The plan's lettering grows with the text, though by half as much, so that some rooms still fit. */
function scaleOf(rems: number): number {
  const page = getComputedStyle(document.documentElement);
  return (rems * Number.parseFloat(page.fontSize) * (1 + Number(page.getPropertyValue('--text-scale')))) / 2 / WIDTH;
}

export function wholeOf({ least, most }: Extent, { width, height }: Size): Camera {
  const [across, down] = [most.x - least.x + 1 + 2 * SPARE.x, most.y - least.y + 1 + 2 * SPARE.y];
  const scale = Math.min(scaleOf(LARGEST), width / (across * WIDTH), height / (down * HEIGHT));
  return { ...centreOf({ x: (least.x + most.x) / 2, y: (least.y + most.y) / 2 }), scale };
}

/** Moves no further than it must. */
function showing(place: Place, camera: Camera, { width, height }: Size): Camera {
  const near = (now: number, wanted: number, side: number, reach: number): number => {
    const slack = Math.max(0, side / 2 / camera.scale - reach);
    return Math.min(wanted + slack, Math.max(wanted - slack, now));
  };
  const { x, y } = centreOf(place);
  return {
    x: near(camera.x, x, width, (0.5 + SPARE.x) * WIDTH),
    y: near(camera.y, y, height, (0.5 + SPARE.y) * HEIGHT),
    scale: camera.scale,
  };
}

/** A floor is shown whole while it can be read so. */
function framing(extent: Extent, here: Place, size: Size, from: Place | undefined): Camera {
  const whole = wholeOf(extent, size);
  if (whole.scale >= scaleOf(READABLE)) return whole;
  const scale = scaleOf(READABLE);
  const within = showing(extent.least, showing(extent.most, { ...centreOf(here), ...from, scale }, size), size);
  return showing(here, from ? { ...from, scale } : within, size);
}

export function zoomed(camera: Camera, by: number, about: Place, extent: Extent, size: Size): Camera {
  const scale = Math.min(scaleOf(2 * LARGEST), Math.max(wholeOf(extent, size).scale / 2, camera.scale * by));
  const kept = camera.scale / scale;
  return { x: about.x + (camera.x - about.x) * kept, y: about.y + (camera.y - about.y) * kept, scale };
}

export function useSize(frame: RefObject<Element | null>): Size | null {
  const [size, setSize] = useState<Size | null>(null);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setSize(entry?.contentRect.width ? entry.contentRect : null));
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, [frame]);
  return size;
}

/** Follows the chosen room. Once the author has moved it, it keeps their scale, until they change floors. */
export function useCamera(
  floor: string,
  extent: Extent,
  here: Place,
  size: Size | null,
): [Camera | null, (camera: Camera, isOwn?: boolean) => void] {
  const subject = JSON.stringify([floor, extent, here, size]);
  const [view, setView] = useState<{ subject: string; floor: string; camera: Camera; isOwn: boolean } | null>(null);
  if (size && view?.subject !== subject) {
    const last = view?.floor === floor ? view : null;
    const camera = last?.isOwn ? showing(here, last.camera, size) : framing(extent, here, size, last?.camera);
    setView({ subject, floor, camera, isOwn: last?.isOwn ?? false });
  }
  return [view?.camera ?? null, (camera, isOwn = true) => setView({ subject, floor, camera, isOwn })];
}
