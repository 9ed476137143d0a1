import { cellCentre, SLOT_DISTANCE, slotCentre, type Vector } from '../rules/geometry';
import type { Cell, Slot } from '../rules/ring';

/** The canvas is a square of this many units, the same as the frame's artwork. */
export const CANVAS = 1000;
const GRID_START = 150;
const GRID_END = CANVAS - GRID_START;
/** From the grid's edge to the middle of the frame, where darts wait whatever the size of a cell. */
const RAIL = 68;

export function cellWidth(size: number): number {
  return (GRID_END - GRID_START) / size;
}

/** From the rules' cells to canvas units. */
export function toCanvas(size: number, { x, y }: Vector): Vector {
  const map = (cells: number): number => {
    const inside = Math.min(size, Math.max(0, cells));
    return GRID_START + inside * cellWidth(size) + ((cells - inside) * RAIL) / SLOT_DISTANCE;
  };
  return { x: map(x), y: map(y) };
}

export function fromCanvas(size: number, { x, y }: Vector): Vector {
  const map = (units: number): number => {
    const inside = Math.min(GRID_END, Math.max(GRID_START, units));
    return (inside - GRID_START) / cellWidth(size) + ((units - inside) * SLOT_DISTANCE) / RAIL;
  };
  return { x: map(x), y: map(y) };
}

export function cellPoint(size: number, cell: Cell): Vector {
  return toCanvas(size, cellCentre(size, cell));
}

export function slotPoint(size: number, slot: Slot): Vector {
  return toCanvas(size, slotCentre(size, slot));
}
