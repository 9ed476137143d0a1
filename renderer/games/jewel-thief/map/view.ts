import type { ChartRoom } from './chart-schema';
import type { Place } from './layout';
import { READABLE_SCALE, type Sheet, type Size, squareAt } from './sheet';

/** How the picture has been moved, in pixels, and enlarged. At a scale of 1 the whole sheet fits its frame. */
export interface Transform {
  positionX: number;
  positionY: number;
  scale: number;
}

/** The squares that can be seen, from the first to the last each way. */
export interface View {
  first: Place;
  last: Place;
  isLegible: boolean;
}

/** A room's doors and their labels reach into the next square. */
const SPARE_SQUARES = 1;
const LEGIBLE_SCALE = 0.75 * READABLE_SCALE;
/** More rooms than this, when they are too small to read, are shown as plain boxes. */
const MOST_ILLEGIBLE = 150;
const MOST_FROM_AFAR = 50;

/** In pixels to a unit, when the sheet is shown whole. */
export const wholeScaleOf = (sheet: Size, frame: Size): number =>
  Math.min(frame.width / sheet.width, frame.height / sheet.height);

export function viewOf(sheet: Sheet, frame: Size, { positionX, positionY, scale }: Transform): View {
  const whole = wholeScaleOf(sheet, frame);
  const squareUnder = (x: number, y: number, spare: number): Place => {
    const square = squareAt({
      x: sheet.left + sheet.width / 2 + ((x - positionX) / scale - frame.width / 2) / whole,
      y: sheet.top + sheet.height / 2 + ((y - positionY) / scale - frame.height / 2) / whole,
    });
    return { x: square.x + spare, y: square.y + spare };
  };
  return {
    first: squareUnder(0, 0, -SPARE_SQUARES),
    last: squareUnder(frame.width, frame.height, SPARE_SQUARES),
    isLegible: whole * scale >= LEGIBLE_SCALE,
  };
}

/** Brings a point of the sheet as near to the middle of the frame as the picture's edges allow. */
export function centredOn(point: Place, sheet: Sheet, frame: Size, scale: number): Transform {
  const whole = wholeScaleOf(sheet, frame);
  const position = (fromTheMiddle: number, side: number): number =>
    Math.min(0, Math.max(side - side * scale, side / 2 - (side / 2 + fromTheMiddle * whole) * scale));
  return {
    positionX: position(point.x - sheet.left - sheet.width / 2, frame.width),
    positionY: position(point.y - sheet.top - sheet.height / 2, frame.height),
    scale,
  };
}

/** The rooms that can be seen, and those that deserve drawing in full, from the middle of the view outwards. */
export function roomsIn(rooms: ChartRoom[], { first, last, isLegible }: View): Record<'seen' | 'full', ChartRoom[]> {
  const isSeen = ({ x, y }: Place): boolean => x >= first.x && x <= last.x && y >= first.y && y <= last.y;
  const seen = rooms.filter(isSeen);
  if (!isLegible && seen.length > MOST_ILLEGIBLE) return { seen, full: [] };

  const distance = ({ x, y }: Place): number => Math.hypot(2 * x - first.x - last.x, 2 * y - first.y - last.y);
  const nearestFirst = (a: Place, b: Place): number => distance(a) - distance(b);
  // A passage is drawn by the room that it leaves.
  const leadingHere = rooms.filter(
    (room) => !isSeen(room) && room.doors.some(({ passage }) => passage && isSeen(passage)),
  );
  return { seen, full: [...seen.toSorted(nearestFirst), ...leadingHere.sort(nearestFirst).slice(0, MOST_FROM_AFAR)] };
}
