import type { Shape } from './columns';

export interface Reading {
  shape: Shape;
  cells: string[];
  /** The places in the row of the cells whose separator was a percent sign. */
  joinedAfter?: number[];
}

/** Past this many, trying every way to put percent signs back would take too long. */
const MOST_BARE_PERCENTS = 8;

export function withoutTrailingBlanks(cells: string[]): string[] {
  return cells.slice(0, cells.findLastIndex((cell) => cell.trim()) + 1);
}

export function faultsIn(shape: Shape, cells: string[]): number[] {
  return [...shape.keys()].filter((place) => !shape[place]?.accepts(cells[place]?.trim() ?? ''));
}

/** The shape that the cells fit as they stand, give or take separators at the end. */
export function plainReading(shapes: Shape[], cells: string[]): Reading | null {
  const filled = withoutTrailingBlanks(cells).length;
  const shape = shapes.find(
    (each) => each.length >= filled && each.length <= cells.length && faultsIn(each, cells).length === 0,
  );
  return shape ? { shape, cells: cells.slice(0, shape.length).map((cell) => cell.trim()) } : null;
}

/** Whether the cut after a cell looks like the sign in "80% chance" or "the % key". */
function looksLikePercent(cells: string[], place: number): boolean {
  const [left = '', right = ''] = cells.slice(place, place + 2);
  const isPadded = /\s$/.test(cells[0] ?? '') || /^\s/.test(cells[1] ?? '');
  if (/\d ?$/.test(left)) return !(isPadded ? /^\s*[\d\p{Lu}]/u : /^[\d\p{Lu}]/u).test(right);
  return !isPadded && /[\s(]$/.test(left) && /^[\s)]/.test(right);
}

/** Whether a cut in prose reads so much like a percentage that it is one, even though the cells fit a shape. */
export function cutsAPercentage({ shape }: Reading, cells: string[]): boolean {
  return shape.some(
    ({ isProse }, place) =>
      isProse &&
      /\d$/.test(cells[place] ?? '') &&
      /^ \p{Ll}/u.test(cells[place + 1] ?? '') &&
      !/^\s/.test(cells[1] ?? ''),
  );
}

/** Every reading that follows from taking some cuts for percent signs in prose. */
export function percentReadings(shapes: Shape[], cells: string[]): Reading[] {
  const suspects = [...cells.keys()].slice(2, -1).filter((place) => looksLikePercent(cells, place));
  if (suspects.length > MOST_BARE_PERCENTS) return [];

  const readings: Reading[] = [];
  for (let choice = 1; choice < 2 ** suspects.length; choice++) {
    const signs = suspects.filter((_, bit) => choice & (1 << bit));
    const joined: string[] = [];
    const mended: number[] = [];
    for (const [place, cell] of cells.entries()) {
      if (signs.includes(place - 1)) mended.push(joined.push(`${joined.pop()}%${cell}`) - 1);
      else joined.push(cell);
    }
    const reading = plainReading(shapes, joined);
    if (reading && mended.every((place) => reading.shape[place]?.isProse))
      readings.push({ ...reading, joinedAfter: signs });
  }
  return readings;
}
