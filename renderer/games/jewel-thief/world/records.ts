import { at } from '../../../core/lists';
import { grouped } from '../../../core/words';
import type { Shape } from './columns';
import { diagnose } from './diagnosis';
import { LIMITS, type WorldFile } from './files';
import type { Source } from './model';
import { type Problems, quoted } from './problems';
import { cutsAPercentage, percentReadings, plainReading, type Reading, withoutTrailingBlanks } from './readings';
import { type Row, tableOf } from './table';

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
  /** The shapes that a row may have, or what is wrong with it. */
  shapesFor(cells: string[]): Shape[] | string;
  tidy?(cells: string[]): string[];
}

const HEADER_WORD = /(id|name|desc|descr|description|type|kind|floor|exits|location|answer|value|record)$/;
/** An ID and then a list: a record with the wrong separator, which must not pass for a title. */
const RECORD_LIKE = /^\s*[\p{L}-]{0,6}\d+\s*[,;%|\t]/u;

function isHeading({ cells }: Row): boolean {
  const filled = cells.filter((cell) => cell.trim());
  if (filled.length === 1) return !RECORD_LIKE.test(at(filled, 0));
  const words = filled.map((cell) => cell.toLowerCase().replace(/[^a-z\d]/g, ''));
  return (
    !words.some((word) => /\d/.test(word)) &&
    HEADER_WORD.test(at(words, 0)) &&
    words.filter((word) => HEADER_WORD.test(word)).length > 1
  );
}

/** In prose, a break within a cell or a written \n begins a paragraph. Anywhere else a break is a space. */
function withLineBreaks(field: string, isProse = false): string {
  const broken = isProse ? field.replaceAll('\\n', '\n') : field;
  if (!broken.includes('\n')) return broken;
  return broken
    .split('\n')
    .map((part) => part.trim())
    .filter(Boolean)
    .join(isProse ? '\n' : ' ');
}

function readRow(
  shapes: Shape[],
  cells: string[],
  separator: string,
): { reading: Reading; recovered: boolean } | string {
  const plain = plainReading(shapes, cells);
  const mayHidePercent = separator === '%' && cells.length < 40 && (!plain || cutsAPercentage(plain, cells));
  const [reading, rival] = mayHidePercent ? percentReadings(shapes, cells) : [];
  if (reading && !rival) return { reading, recovered: true };
  if (rival)
    return 'The line can be read in more than one way, because some % in it is a percent sign. Write that one as \\%.';
  return plain ? { reading: plain, recovered: false } : diagnose(shapes, cells, separator);
}

/** Reads every row of a file that can be read, and reports each one that cannot. Null if the file as a whole is refused. */
export function readRecords({ name: file, text }: WorldFile, layout: FileLayout, problems: Problems): Records | null {
  const { separator, rows: allRows } = tableOf(text);
  const headings = allRows.findIndex((row) => !isHeading(row));
  const rows = headings === -1 ? [] : allRows.slice(headings);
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

  const records: Records = { good: [], brokenIds: [] };
  const faults: [Source, string][] = [];
  for (const { line, cells: raw } of rows) {
    const source = { file, line };
    const cells = layout.tidy?.(raw) ?? raw;
    const shapes = layout.shapesFor(cells);
    const read = typeof shapes === 'string' ? shapes : readRow(shapes, cells, separator);
    if (typeof read === 'string') {
      faults.push([source, read]);
      records.brokenIds.push(at(cells, 0).split(/[,;]/)[0]?.trim() ?? '');
      continue;
    }
    const { shape, cells: fields } = read.reading;
    if (read.recovered) {
      const sign = /\S*\s?%/.exec(fields.find((field) => field.includes('%')) ?? '')?.[0] ?? '%';
      problems.warn(source, `The % in ${quoted(sign)} was read as a percent sign. Write it as \\% to be sure.`);
    }
    const texts = fields.map((field, place) => withLineBreaks(field, shape[place]?.isProse));
    records.good.push({ source, field: (name) => texts[shape.findIndex((column) => column.name === name)] ?? '' });
  }

  const uncut = allRows.filter(({ cells }) => withoutTrailingBlanks(cells).length < 2).length;
  const isTitleOnly =
    rows.length === 0 && allRows.length <= 2 && !/[,;{<]/.test(allRows.flatMap(({ cells }) => cells).join(''));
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
  return records;
}
