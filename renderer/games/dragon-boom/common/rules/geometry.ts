import { range } from '../../../../core/lists';
import { type Cell, type Edge, edgeOf, laneOf, type Slot } from './ring';

/** In cells, from the grid's top left corner. */
export interface Vector {
  x: number;
  y: number;
}

export interface Box {
  centre: Vector;
  width: number;
  height: number;
}

/** From the grid's edge to the middle of a waiting dart. */
export const SLOT_DISTANCE = 0.48;

const HEADINGS: Record<Edge, Vector> = {
  top: { x: 0, y: 1 },
  right: { x: -1, y: 0 },
  bottom: { x: 0, y: -1 },
  left: { x: 1, y: 0 },
};

export function headingOf(size: number, slot: Slot): Vector {
  return HEADINGS[edgeOf(size, slot)];
}

/** The edge that a dart with this heading would have come straight from. */
export function edgeBehind({ x, y }: Vector): Edge {
  if (x === 0) return y > 0 ? 'top' : 'bottom';
  return x > 0 ? 'left' : 'right';
}

export function reflected({ x, y }: Vector, slant: '/' | '\\'): Vector {
  return slant === '/' ? { x: -y, y: -x } : { x: y, y: x };
}

export function moved(from: Vector, heading: Vector, distance: number): Vector {
  return { x: from.x + heading.x * distance, y: from.y + heading.y * distance };
}

export function cellCentre(size: number, cell: Cell): Vector {
  return { x: (cell % size) + 0.5, y: Math.floor(cell / size) + 0.5 };
}

export function slotCentre(size: number, slot: Slot): Vector {
  const along = laneOf(size, slot) + 0.5;
  const heading = headingOf(size, slot);
  const across = heading.x + heading.y > 0 ? -SLOT_DISTANCE : size + SLOT_DISTANCE;
  return heading.x === 0 ? { x: along, y: across } : { x: across, y: along };
}

export function boxIn(size: number, cell: Cell, width: number): Box {
  return { centre: cellCentre(size, cell), width, height: width };
}

export function overlaps(a: Box, b: Box): boolean {
  return (
    2 * Math.abs(a.centre.x - b.centre.x) < a.width + b.width &&
    2 * Math.abs(a.centre.y - b.centre.y) < a.height + b.height
  );
}

export function nearestSlot(size: number, point: Vector): Slot {
  const distanceTo = (slot: Slot): number => {
    const centre = slotCentre(size, slot);
    return Math.hypot(centre.x - point.x, centre.y - point.y);
  };
  return range(4 * size).reduce((best, slot) => (distanceTo(slot) < distanceTo(best) ? slot : best));
}
