import { at } from '../../../../core/lists';
import { grouped } from '../../../../core/words';
import { LIMITS, type WorldFile } from '../../world/files';
import type { Source } from '../../world/model';
import { linesOf, type Problems, quoted } from '../../world/problems';
import type { Shape } from './columns';
import { readUnderHeader } from './header';
import { partHeadings } from './headings';
import { withoutTrailingBlanks } from './readings';
import type { Fields, FileLayout, ReadRow, readRow } from './rows';
import { type Row, type Ruling, tableOf, unknownSeparatorIn } from './table';

export interface Records {
  good: Fields[];
  /** The first cells of lines that could not be read, so that naming them elsewhere is no further problem. */
  brokenIds: string[];
}

/** A record with all that is needed to write it again as it stands. */
export interface WrittenRecord extends Fields, Pick<ReadRow, 'shape' | 'joinedAfter'> {
  row: Row;
}

export interface WrittenRecords extends Records {
  good: WrittenRecord[];
  ruling: Ruling;
  /** In the header's order, if there is a header. */
  shapes: Shape[] | undefined;
}

/** Reads every row of a file that can be read, and reports each one that cannot. Null if the file as a whole is refused. */
export function readRecords(
  { name: file, text, codePage }: WorldFile,
  layout: FileLayout,
  problems: Problems,
  rowReader?: typeof readRow,
): WrittenRecords | null {
  const { rows: allRows, ...ruling } = tableOf(text);
  const { separator } = ruling;
  const { header, rows, doubts } = partHeadings(allRows, layout, separator);
  const refuse = (line: number, message: string): null => {
    problems.error({ file, line }, message);
    return null;
  };
  if (text.trimStart().startsWith('{\\rtf'))
    return refuse(1, 'This file is rich text, as WordPad and TextEdit write. Save it as plain text.');
  if (rows.length > LIMITS.recordsPerFile) {
    const [found, most] = [rows.length, LIMITS.recordsPerFile].map(grouped);
    return refuse(
      at(rows, LIMITS.recordsPerFile).line,
      `The file has ${found} records, and the limit is ${most}. Make the world smaller.`,
    );
  }

  const { reads, idPlace, remark, shapes } = readUnderHeader(header, rows, layout, separator, rowReader);
  if (remark?.isFatal) return refuse(remark.line, remark.message);
  const records: WrittenRecords = { good: [], brokenIds: [], ruling, shapes };
  const faults: [Source, string][] = [];
  for (const [place, row] of rows.entries()) {
    const { line, cells } = row;
    const [source, read] = [{ file, line }, at(reads, place)];
    if (typeof read === 'string') {
      faults.push([source, read]);
      records.brokenIds.push(cells[idPlace]?.split(/[,;]/)[0]?.trim() ?? '');
      continue;
    }
    for (const warning of read.warnings) problems.warn(source, warning);
    records.good.push({ source, row, field: read.field, shape: read.shape, joinedAfter: read.joinedAfter });
  }

  const mark =
    records.good.length === 0 &&
    (layout.shapes || faults.length > 0) &&
    unknownSeparatorIn(allRows, layout.shapes ? 3 : 1);
  if (mark)
    return refuse(
      at(allRows, 0).line,
      `The fields have ${quoted(mark)} between them, which is not a separator. Change each to %, as in ${layout.example}.`,
    );
  const doubt = header ? undefined : layout.doubtOfOrder?.(records.good);
  if (doubt) return refuse(at(records.good, 0).source.line, doubt);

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
  if (codePage) {
    // The first line that could look wrong is the one to show.
    const line = linesOf(text).findIndex((each) => /\P{ASCII}/u.test(each)) + 1 || 1;
    problems.warn(
      { file, line },
      `The file is not Unicode, so it was read as ${codePage}. If any letters look wrong, save it as UTF-8.`,
    );
  }
  return records;
}
