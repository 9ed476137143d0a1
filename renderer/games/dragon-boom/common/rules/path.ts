import type { Board } from './board-parts';
import { cellCentre, headingOf, reflected } from './geometry';
import { type Cell, lineOf, type Slot } from './ring';

/** The cells that a dart from this slot would cross if nothing stopped it, mirrors included, nearest first. */
export function pathOf({ size, pieces }: Board, slot: Slot): readonly Cell[] {
  const line = lineOf(size, slot);
  if (!line.some((cell) => pieces[cell]?.kind === 'mirror')) return line;

  const path: Cell[] = [];
  let heading = headingOf(size, slot);
  let { x, y } = cellCentre(size, line[0] ?? 0);
  // Light can be traced backwards, so a path that came in from an edge never closes into a loop.
  while (x > 0 && x < size && y > 0 && y < size) {
    const cell = Math.floor(y) * size + Math.floor(x);
    const piece = pieces[cell];
    path.push(cell);
    if (piece?.kind === 'mirror') heading = reflected(heading, piece.slant);
    x += heading.x;
    y += heading.y;
  }
  return path;
}
