import { at } from '../../../../core/lists';
import { quoted } from '../../world/problems';
import { labelsOf, lettersOf } from './column-names';
import type { FileLayout } from './rows';
import { readRow } from './rows';
import type { Row } from './table';

export interface Remark {
  line: number;
  message: string;
}

export interface Parted {
  header: Row | null;
  /** The records, below any titles and the header. */
  rows: Row[];
  /** About lines that were skipped as titles, but may have been meant as records. */
  doubts: Remark[];
}

const HEADER_WORD = /(id|name|desc|descr|description|type|kind|floor|exits|location|answer|value|record)$/;
/** An ID and then a list: a record with the wrong separator, which must not pass for a title. */
const RECORD_LIKE = /^\s*[\p{L}-]{0,6}\d+\s*[,;%|\t]/u;
const BEGINS_WITH_AN_ID = /^\s*\p{L}[\p{L}-]{0,5}\d+\b/u;
/** A header is looked for no further down than this. */
const MOST_HEADINGS = 50;

const filledIn = ({ cells }: Row): string[] => cells.filter((cell) => cell.trim());

function namesKnown({ cells }: Row, { shapes: [full] = [] }: FileLayout): number {
  return full ? labelsOf(cells, full).filter(({ column }) => column).length : 0;
}

function isHeader(row: Row, layout: FileLayout, separator: string): boolean {
  const words = filledIn(row).map(lettersOf);
  if (words.length < 2) return false;
  const known = namesKnown(row, layout);
  if (known >= 4 && 2 * known > words.length) return true;
  if (words.some((word) => /\d/.test(word))) return false;
  if (known >= 3 && 2 * known >= words.length) return true;
  const looksLikeOne = HEADER_WORD.test(at(words, 0)) && words.filter((word) => HEADER_WORD.test(word)).length > 1;
  // A record can look like one too: "maid" ends in "id".
  return looksLikeOne && (known >= 2 || typeof readRow(layout, row.cells, separator) === 'string');
}

function doubtAbout(title: Row, layout: FileLayout, separator: string): Remark[] {
  const text = filledIn(title).join(separator);
  // Where each line begins with a word, nothing tells a title from a record.
  if (!(layout.shapes ? BEGINS_WITH_AN_ID : /\p{L}/u).test(text)) return [];
  const mark = separator === '\t' ? 'tab' : separator;
  const message = `${quoted(text)} was taken for a heading, and skipped. If it is a record, put a ${mark} between its fields, as in ${layout.example}. If not, begin it with #.`;
  return [{ line: title.line, message }];
}

/** Parts the titles and the header at the top of a file from its records. */
export function partHeadings(all: Row[], layout: FileLayout, separator: string): Parted {
  const headers = all.slice(0, MOST_HEADINGS).filter((row) => isHeader(row, layout, separator));
  const isTitle = (row: Row): boolean => {
    const [filled, [header]] = [filledIn(row), headers];
    // A record that has no fields is one word, as a title may be.
    if (!layout.shapes && typeof readRow(layout, row.cells, separator) !== 'string') return false;
    // Above a header, a title may have been cut at its commas.
    const isShort = layout.shapes && header && row.line < header.line && 2 * filled.length <= filledIn(header).length;
    return filled.length === 1 ? !RECORD_LIKE.test(at(filled, 0)) : Boolean(isShort);
  };
  const first = all.findIndex((row) => !headers.includes(row) && !isTitle(row));
  const headings = first === -1 ? all : all.slice(0, first);
  const [header = null] = headers
    .filter((row) => headings.includes(row))
    .sort((a, b) => namesKnown(b, layout) - namesKnown(a, layout));
  const titles = headings.slice(0, MOST_HEADINGS).filter((row) => !headers.includes(row));
  return {
    header,
    rows: all.slice(headings.length),
    doubts: titles.flatMap((row) => doubtAbout(row, layout, separator)),
  };
}
