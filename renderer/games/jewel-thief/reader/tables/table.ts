import { LIMITS } from '../../world/files';
import { linesOf } from '../../world/problems';
import { separatorOf } from './separator';
import { type Cut, firstRecord, spreadsheetRow } from './spreadsheet';

export interface Row {
  line: number;
  /** With their spaces, which tell "80% chance" from a separator. */
  cells: string[];
  /** How many more lines it takes, for line breaks within its cells. */
  extraLines: number;
}

/** How every row of a file is written. */
export interface Ruling {
  separator: string;
  /** The empty columns that a sheet may have to the left of its table. */
  margin: number;
  endsInASeparator: boolean;
}

export interface Table extends Ruling {
  rows: Row[];
}

/** Excel names its separator in a line such as "sep=;". */
const COMMENT = /^[\s"]*(#|\/\/|sep=.?"?$)/;
const NO_CONTENT = /^[\s",;]*$/;
/** A longer file is refused, so its rows need only be counted. */
const MOST_PARSED = 2 * LIMITS.recordsPerFile;

/** A spreadsheet may quote every cell, or know nothing of % and quote the whole line. Other quotes are prose. */
function percentRow(line: string): Cut {
  const cells = (/^\s*"/.test(line) && firstRecord(line, '%')) || [line];
  return { cells: cells.length > 1 ? cells : (cells[0] ?? '').split(/(?<!\\)%/), extraLines: 0 };
}

/** Without a separator that ends every line, and the empty columns that a sheet may have to the left of its table. */
function withoutMargins(rows: Row[], separator: string): Table {
  const allEndInASeparator = rows.every(({ cells }) => cells.length === 1 || !cells.at(-1)?.trim());
  const left = rows.reduce(
    (least, { cells }) =>
      Math.min(
        least,
        cells.findIndex((cell) => cell.trim()),
      ),
    Infinity,
  );
  return {
    separator,
    margin: rows.length > 0 ? left : 0,
    endsInASeparator: allEndInASeparator && rows.some(({ cells }) => cells.length > 1),
    rows: rows.map(({ line, cells, extraLines }) => ({
      line,
      extraLines,
      cells: cells.slice(left, allEndInASeparator && cells.length > 1 ? -1 : undefined),
    })),
  };
}

/** Cuts a file into rows of cells, leaving out blank lines and comments. */
export function tableOf(text: string): Table {
  const lines = linesOf(text.replaceAll('\uFEFF', ''));
  const isSkipped = (line: string): boolean => NO_CONTENT.test(line) || COMMENT.test(line);
  const separator = separatorOf(lines.filter((line) => !isSkipped(line)).slice(0, 200));
  const cutAt = (index: number): Cut =>
    separator === '%' ? percentRow(lines[index] ?? '') : spreadsheetRow(lines, index, separator);
  const rows: Row[] = [];

  for (let index = 0, parsed = 0; index < lines.length; index++) {
    const [line, first] = [index + 1, lines[index] ?? ''];
    if (isSkipped(first)) continue;
    const { cells, extraLines } =
      parsed++ < MOST_PARSED ? cutAt(index) : { cells: first.split(separator), extraLines: 0 };
    index += extraLines;
    if (cells.some((cell) => cell.trim()))
      rows.push({ line, extraLines, cells: cells.map((cell) => cell.replaceAll('\\%', '%')) });
  }
  return withoutMargins(rows, separator);
}

/** The mark that follows the first word of most rows, and stands in each of them at least so many times. */
export function unknownSeparatorIn(rows: Row[], times: number): string | undefined {
  const marks = rows.slice(0, 200).map(({ cells }) => {
    const line = cells.join('%');
    const mark = /^\s*[\p{L}\p{N}][\p{L}\p{N}_-]*\s*(([^\p{L}\p{N}\p{C}\s%|,;."_-])\2*)/u.exec(line)?.[1];
    return mark && line.split(mark).length > times ? mark : undefined;
  });
  return marks.find((mark) => mark && 2 * marks.filter((each) => each === mark).length > marks.length);
}
