import { at, range } from '../../../../core/lists';

/** A place on the border, counted clockwise from the top edge's left end. */
export type Slot = number;
/** A place in the grid, counted row by row from the top left. */
export type Cell = number;

export const EDGES = ['top', 'right', 'bottom', 'left'] as const;
export type Edge = (typeof EDGES)[number];

export function edgeOf(size: number, slot: Slot): Edge {
  return at(EDGES, Math.floor(slot / size));
}

function runsBackwards(edge: Edge): boolean {
  return edge === 'bottom' || edge === 'left';
}

/** The column (from the left) or row (from the top) that a slot faces. */
export function laneOf(size: number, slot: Slot): number {
  return runsBackwards(edgeOf(size, slot)) ? size - 1 - (slot % size) : slot % size;
}

export function slotAt(size: number, edge: Edge, lane: number): Slot {
  return EDGES.indexOf(edge) * size + (runsBackwards(edge) ? size - 1 - lane : lane);
}

/** "top 0", "left 3". */
export function slotName(size: number, slot: Slot): string {
  return `${edgeOf(size, slot)} ${laneOf(size, slot)}`;
}

/** Reticle steps between two slots, the shorter way round. */
export function stepsBetween(size: number, from: Slot, to: Slot): number {
  const apart = Math.abs(from - to);
  return Math.min(apart, 4 * size - apart);
}

const linesBySize = new Map<number, Cell[][]>();

/** The cells that a dart from this slot crosses, nearest first. */
export function lineOf(size: number, slot: Slot): readonly Cell[] {
  const lines = linesBySize.get(size) ?? range(4 * size).map((each) => traceLine(size, each));
  linesBySize.set(size, lines);
  return at(lines, slot);
}

function traceLine(size: number, slot: Slot): Cell[] {
  const edge = edgeOf(size, slot);
  const lane = laneOf(size, slot);
  const vertical = edge === 'top' || edge === 'bottom';
  const cells = range(size).map((depth) => (vertical ? depth * size + lane : lane * size + depth));
  return edge === 'top' || edge === 'left' ? cells : cells.reverse();
}
