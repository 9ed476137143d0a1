import { readRecords, type WrittenRecords } from '../reader/tables/records';
import { type FileLayout, type ReadRow, readRow } from '../reader/tables/rows';
import type { WorldFile } from '../world/files';
import { type Problem, Problems } from '../world/problems';

/** Several times the largest file, so that what is forgotten is mostly the past states of lines. */
const MOST_ROWS = 100_000;

const rows = new Map<string, ReadRow | string>();
const layoutNumbers = new Map<string, number>();
const numbered = new WeakMap<FileLayout, number>();
const files = new WeakMap<WorldFile, { records: WrittenRecords | null; problems: Problem[] }>();

/** The same for layouts of the same columns: a header makes a new layout at each reading. */
function numberOf(layout: FileLayout): number {
  const known = numbered.get(layout);
  if (known !== undefined) return known;
  const columns = JSON.stringify(layout.shapesFor([]), ['name', 'parts']);
  const number = layoutNumbers.get(columns) ?? layoutNumbers.size;
  layoutNumbers.set(columns, number);
  numbered.set(layout, number);
  return number;
}

const rereadRow: typeof readRow = (layout, cells, separator) => {
  const key = numberOf(layout) + separator + cells.join('\n\0');
  if (rows.size > MOST_ROWS) rows.clear();
  const read = rows.get(key) ?? readRow(layout, cells, separator);
  rows.set(key, read);
  return read;
};

/** As the reader reads a file, but at the cost of only the lines that an edit has changed. */
export function reread(file: WorldFile, layout: FileLayout, problems = new Problems()): WrittenRecords | null {
  let known = files.get(file);
  if (!known) {
    const found = new Problems();
    known = { records: readRecords(file, layout, found, rereadRow), problems: found.all };
    files.set(file, known);
  }
  for (const problem of known.problems) problems.all.push(problem);
  return known.records;
}
