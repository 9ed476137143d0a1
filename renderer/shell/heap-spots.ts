import { range, sum } from '../core/lists';

/** How far apart the rows lie, in hundredths of a heap's height. */
const ROW_HEIGHT = 19.5;

/**
 * Where any number of treasures lie on a heap, in hundredths of its width and height. `widths` are those of its rows,
 * from the bottom. Each row takes its share, so more treasures only lie closer.
 */
export function spotsOn(widths: readonly number[], count: number): { across: number; up: number }[] {
  const placedBelow = (row: number): number => Math.round((count * sum(widths.slice(0, row))) / sum([...widths]));
  return widths.flatMap((width, row) => {
    const share = placedBelow(row + 1) - placedBelow(row);
    return range(share).map((place) => ({ across: 50 + width * ((place + 0.5) / share - 0.5), up: row * ROW_HEIGHT }));
  });
}
