import { at } from '../../../core/lists';
import { grouped } from '../../../core/words';
import type { Shape } from './columns';
import { LIMITS, type WorldFile } from './files';
import { readUnderHeader } from './header';
import { partHeadings } from './headings';
import type { Source } from './model';
import { linesOf, type Problems } from './problems';
import { withoutTrailingBlanks } from './readings';
import { tableOf } from './table';

export interface Fields {
  source: Source;
  /** Empty for a field that a shorter record leaves out. */
  field(name: string): string;
}

export interface Records {
  good: Fields[];
  /** The first cells of lines that could not be read, so that naming them elsewhere is no further problem. */
  brokenIds: string[];
}

export interface FileLayout {
  /** One line as it should look, for a file that is nothing like it. */
  example: string;
  /** Where every record has the same columns, which a header may then name and reorder. */
  shapes?: Shape[];
  /** The shapes that a row may have, or what is wrong with it. */
  shapesFor(cells: string[]): Shape[] | string;
  tidy?(cells: string[]): string[];
}

/** Reads every row of a file that can be read, and reports each one that cannot. Null if the file as a whole is refused. */
export function readRecords(
  { name: file, text, isNotUnicode }: WorldFile,
  layout: FileLayout,
  problems: Problems,
): Records | null {
  const { separator, rows: allRows } = tableOf(text);
  const { header, rows, doubts } = partHeadings(allRows, layout, separator);
  const refuse = (line: number, message: string): null => {
    problems.error({ file, line }, message);
    return null;
  };
  if (rows.length > LIMITS.recordsPerFile) {
    const [found, most] = [rows.length, LIMITS.recordsPerFile].map(grouped);
    return refuse(
      at(rows, LIMITS.recordsPerFile).line,
      `The file has ${found} records, and the limit is ${most}. Make the world smaller.`,
    );
  }

  const { reads, idPlace, remark } = readUnderHeader(header, rows, layout, separator);
  if (remark?.isFatal) return refuse(remark.line, remark.message);
  const records: Records = { good: [], brokenIds: [] };
  const faults: [Source, string][] = [];
  for (const [place, { line, cells }] of rows.entries()) {
    const [source, read] = [{ file, line }, at(reads, place)];
    if (typeof read === 'string') {
      faults.push([source, read]);
      records.brokenIds.push(cells[idPlace]?.split(/[,;]/)[0]?.trim() ?? '');
      continue;
    }
    for (const warning of read.warnings) problems.warn(source, warning);
    records.good.push({ source, field: read.field });
  }

  const uncut = allRows.filter(({ cells }) => withoutTrailingBlanks(cells).length < 2).length;
  const isTitleOnly =
    rows.length === 0 &&
    (header !== null || (allRows.length <= 2 && !/[,;{<]/.test(allRows.flatMap(({ cells }) => cells).join(''))));
  const isForeign = records.good.length === 0 && !isTitleOnly && (faults.length > 5 || 2 * uncut > allRows.length);
  if (isForeign && 2 * uncut <= allRows.length && !text.includes('\0')) {
    const [{ line }, fault] = at(faults, 0);
    return refuse(
      line,
      `No line of this file can be read, so check its columns against ${layout.example}. In this one: ${fault}`,
    );
  }
  if (isForeign || text.includes('\0')) {
    return refuse(
      allRows[0]?.line ?? 1,
      `This is not a world file. Save it as plain text, one record a line with % between the fields, like ${layout.example}.`,
    );
  }
  for (const [source, message] of faults) problems.error(source, message);
  for (const { line, message } of remark ? [...doubts, remark] : doubts) problems.warn({ file, line }, message);
  if (isNotUnicode) {
    // The first line that could look wrong is the one to show.
    const line = linesOf(text).findIndex((each) => /\P{ASCII}/u.test(each)) + 1 || 1;
    problems.warn(
      { file, line },
      'The file is not Unicode, so it was read as Windows-1252. If any letters look wrong, save it as UTF-8.',
    );
  }
  return records;
}
