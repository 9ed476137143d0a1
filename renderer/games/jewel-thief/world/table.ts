import { linesOf } from './problems';

export interface Row {
  line: number;
  /** With their spaces, which tell "80% chance" from a separator. */
  cells: string[];
}

export interface Table {
  separator: string;
  rows: Row[];
}

const SEPARATORS = ['%', '\t', '|'];
const COMMENT = /^[\s"]*(#|\/\/)/;
/** An opening quote with no end this near is only text. */
const LINES_IN_A_CELL = 20;

const unquote = (cell: string): string => cell.trim().slice(1, -1).replaceAll('""', '"');
const isQuoted = (cell: string): boolean =>
  /^\s*".*"\s*$/s.test(cell) && !cell.trim().slice(1, -1).replaceAll('""', '').includes('"');

/** Prose may hold a stray one of any, so the separator is the one that cuts the most lines into several cells. */
function separatorOf(lines: string[]): string {
  const cutsBy = (separator: string): number =>
    lines.reduce(
      (sum, line) =>
        sum +
        Math.min(
          4,
          line
            .trim()
            .split(separator)
            .filter((cell) => cell.trim()).length,
        ),
      0,
    );
  return SEPARATORS.map((separator) => ({ separator, cuts: cutsBy(separator) })).reduce((best, each) =>
    each.cuts > best.cuts ? each : best,
  ).separator;
}

/** A spreadsheet quotes a cell that holds a quote, a separator or a line break. Null if a quote is still open. */
function spreadsheetCells(text: string, separator: string): string[] | null {
  const cells: string[] = [];
  let open: string | null = null;
  for (const piece of text.split(separator)) {
    const cell: string = open === null ? piece : open + separator + piece;
    const unfinished = /^\s*"/.test(cell) && !cell.trimStart().slice(1).replaceAll('""', '').includes('"');
    open = unfinished && cell.length < 40_000 ? cell : null;
    if (open === null) cells.push(isQuoted(cell) ? unquote(cell) : cell);
  }
  return open === null ? cells : null;
}

interface Cut {
  cells: string[];
  extraLines: number;
}

function spreadsheetRow(lines: string[], index: number, separator: string): Cut {
  for (let extraLines = 0; extraLines < LINES_IN_A_CELL; extraLines++) {
    const last = lines[index + extraLines] ?? '';
    // A cell's last line closes its quote before any separator; another record does not.
    if (extraLines > 0 && last.split('"')[0]?.includes(separator)) break;
    const cells = spreadsheetCells(lines.slice(index, index + extraLines + 1).join('\n'), separator);
    if (cells) return { cells, extraLines };
  }
  return { cells: (lines[index] ?? '').split(separator), extraLines: 0 };
}

/** A spreadsheet that knows nothing of % takes the whole line for one cell, and may quote it. */
function percentRow(line: string): Cut {
  return { cells: (isQuoted(line) ? unquote(line) : line).split(/(?<!\\)%/), extraLines: 0 };
}

/** Cuts a file into rows of cells, leaving out blank lines and comments. */
export function tableOf(text: string): Table {
  const lines = linesOf(text.replaceAll('\uFEFF', ''));
  const separator = separatorOf(lines.filter((line) => line.trim() && !COMMENT.test(line)).slice(0, 200));
  const rows: Row[] = [];

  for (let index = 0; index < lines.length; index++) {
    const [line, first] = [index + 1, lines[index] ?? ''];
    if (COMMENT.test(first)) continue;
    const { cells, extraLines } = separator === '%' ? percentRow(first) : spreadsheetRow(lines, index, separator);
    index += extraLines;
    if (cells.some((cell) => cell.trim())) rows.push({ line, cells: cells.map((cell) => cell.replaceAll('\\%', '%')) });
  }

  const allEndInASeparator = rows.every(({ cells }) => cells.length === 1 || !cells.at(-1)?.trim());
  return {
    separator,
    rows: allEndInASeparator
      ? rows.map(({ line, cells }) => ({ line, cells: cells.length > 1 ? cells.slice(0, -1) : cells }))
      : rows,
  };
}
