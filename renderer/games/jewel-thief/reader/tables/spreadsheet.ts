import { type Options, parse } from 'csv-parse/browser/esm/sync';
import { CSV_SEPARATORS } from './separator';

export interface Cut {
  cells: string[];
  /** How many more lines the row took, for line breaks within its cells. */
  extraLines: number;
}

/** An opening quote with no end this near is only text. */
const LINES_IN_A_CELL = 20;

/** The first record in a text, or null if its quotes are not a spreadsheet's. */
export function firstRecord(text: string, delimiter: string, options: Options = { trim: true }): string[] | null {
  try {
    return parse(text, { delimiter, record_delimiter: '\n', to: 1, ...options })[0] ?? null;
  } catch {
    return null;
  }
}

/** Typed by hand, a cell may have quotes within it, or text after a closing quote, which trimming forbids. */
function looseRecord(text: string, separator: string): string[] | null {
  return (
    firstRecord(text, separator, { trim: true, relax_quotes: true }) ??
    firstRecord(text, separator, { ltrim: true, relax_quotes: true })
  );
}

/** Two stray quotes could swallow the records between them. Strict quoting gives that away in CSV, and a tab or a bar elsewhere. */
function recordOverLines(lines: string[], separator: string): string[] | null {
  if (CSV_SEPARATORS.includes(separator)) return firstRecord(lines.join('\n'), separator);
  const next = lines.findIndex((line, place) => place > 0 && line.split('"')[0]?.includes(separator));
  return next === 1 ? null : looseRecord(lines.slice(0, next === -1 ? undefined : next).join('\n'), separator);
}

/** The row that begins at a line. Rows are parsed one at a time, so that a slip in one spoils no other. */
export function spreadsheetRow(lines: string[], index: number, separator: string): Cut {
  const line = lines[index] ?? '';
  const parsed =
    line.includes('"') &&
    (looseRecord(line, separator) ?? recordOverLines(lines.slice(index, index + LINES_IN_A_CELL), separator));
  const cells = parsed || line.split(separator);
  return { cells, extraLines: cells.join('').split('\n').length - 1 };
}
