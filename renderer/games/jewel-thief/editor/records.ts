import { at } from '../../../core/lists';
import { LAYOUTS } from '../reader/read-world';
import type { Column, Shape } from '../reader/tables/columns';
import { layoutOf } from '../reader/tables/diagnosis';
import type { WrittenRecord, WrittenRecords } from '../reader/tables/records';
import { FILE_NAMES, type FileKind, type WorldFile, type WorldFiles } from '../world/files';
import { linesOf } from '../world/problems';
import { asKept, cellFor, inUnicode, lineOf, partsOf } from './cells';
import { endingOf, retyped, rewritten, spliced, without } from './lines';
import { Refusal } from './refusal';
import { reread } from './rereading';
import { REFUSALS } from './text';

/** By the names of their columns in the reader's layouts. An exit goes by its direction. */
export type Values = Record<string, string>;

const readingOf = (file: WorldFile, kind: FileKind): WrittenRecords | null => reread(file, LAYOUTS[kind]);

/** A file that the world lacks is begun with a note of its columns. */
function fileIn({ files, failures }: WorldFiles, kind: FileKind): WorldFile {
  const [file, [shape] = []] = [files[kind], LAYOUTS[kind].shapes];
  if (file) return file;
  if (failures[0]) throw new Refusal(failures[0].message);
  return { name: FILE_NAMES[kind], text: shape ? `# ${layoutOf(shape)}${endingOf(files.rooms?.text ?? '')}` : '' };
}

function tableIn(file: WorldFile, kind: FileKind): WrittenRecords {
  const table = readingOf(file, kind);
  if (!table) throw new Refusal(REFUSALS.unreadable(file.name));
  return table;
}

const withFile = (world: WorldFiles, kind: FileKind, file: WorldFile): WorldFiles => ({
  ...world,
  files: { ...world.files, [kind]: file },
});

export function recordsIn({ files }: WorldFiles, kind: FileKind): WrittenRecord[] {
  const file = files[kind];
  return (file && readingOf(file, kind)?.good) ?? [];
}

/** A file's separator, and its header's order of columns if it has one. */
export function layoutIn({ files }: WorldFiles, kind: FileKind): { separator: string; shapes?: Shape[] } {
  const file = files[kind];
  const table = file && readingOf(file, kind);
  return { separator: table?.ruling.separator ?? '%', shapes: table?.shapes };
}

export function recordOf(files: WorldFiles, kind: FileKind, id: string): WrittenRecord {
  const record = recordsIn(files, kind).find(({ field }) => field('ID') === id);
  if (!record) throw new Refusal(REFUSALS.gone);
  return record;
}

/** The lines of heist.txt that begin with a word. */
export const linesCalled = (files: WorldFiles, name: string): WrittenRecord[] =>
  recordsIn(files, 'heist').filter(({ field }) => field('kind').toLowerCase() === name);

const namesOf = ({ name, parts }: Column): readonly string[] => parts ?? [name];
const columnFor = (shape: Shape, name: string): Column | undefined =>
  shape.find((column) => namesOf(column).includes(name));

function shapesOf(table: WrittenRecords, kind: FileKind, first: string): Shape[] {
  const shapes = table.shapes ?? LAYOUTS[kind].shapesFor([first]);
  if (typeof shapes === 'string') throw new Error(shapes);
  return shapes;
}

const keptIn = (shape: Shape, values: Values): Values =>
  Object.fromEntries(
    Object.entries(values).map(([name, typed]) => [name, asKept(typed, columnFor(shape, name)?.isProse)]),
  );

/** The shortest that has a place for every value. */
function shapeFor(shapes: Shape[], values: Values, file: WorldFile): Shape {
  const lacking = (shape: Shape): string | undefined =>
    Object.keys(values).find((name) => values[name] !== '' && !columnFor(shape, name));
  const shape = shapes.findLast((each) => !lacking(each));
  if (!shape) throw new Refusal(REFUSALS.noColumn(file.name, lacking(at(shapes, 0)) ?? ''));
  return shape;
}

/** `old` is the cell as it stands, whose padding and note stay. */
function cellWith(values: Values, column: Column, old: string): string {
  if (!namesOf(column).some((name) => name in values)) return old;
  const [before, was, after] = partsOf(old, column);
  const entries = was.split(',');
  const value = column.parts
    ? column.parts.map((name, place) => values[name] ?? entries[place] ?? '-1').join(',')
    : (values[column.name] ?? '');
  if (!column.accepts(value)) throw new Refusal(REFUSALS.unfit(column));
  return before + cellFor(value, column) + after;
}

/** The row's cells, one to a column, and then whatever follows them. */
function cellsOf({ row, shape, joinedAfter = [] }: WrittenRecord, kind: FileKind): string[] {
  const cells: string[] = [];
  for (const [place, cell] of (LAYOUTS[kind].tidy?.(row.cells) ?? row.cells).entries())
    cells.push(joinedAfter.includes(place - 1) ? `${cells.pop()}%${cell}` : cell);
  return cells.map((cell, place) => cell.replace(/\s*\n\s*/g, shape[place]?.isProse ? '\\n' : ' '));
}

/** Gives the file a new text, if it then reads as meant: with this record, and as many others as `count` says. */
function checked(file: WorldFile, kind: FileKind, text: string, count: number, meant?: [number, Values]): WorldFile {
  const [before, edited] = [tableIn(file, kind), rewritten(file, text)];
  const after = readingOf(edited, kind);
  const [line, values = {}] = meant ?? [];
  const record = after?.good.find(({ source }) => source.line === line);
  const isAsMeant =
    after?.good.length === count &&
    after.brokenIds.length === before.brokenIds.length &&
    Object.entries(values).every(([name, value]) => record?.field(name) === value);
  if (!isAsMeant) throw new Refusal(REFUSALS.misread(file.name));
  return edited;
}

/** Rewrites one record's line. What it does not change stays as it was written. */
export function setFields(files: WorldFiles, kind: FileKind, record: WrittenRecord, typed: Values): WorldFiles {
  const file = fileIn(files, kind);
  const table = tableIn(file, kind);
  const shapes = shapesOf(table, kind, record.field('kind'));
  const kept = Object.entries(keptIn(at(shapes, 0), typed));
  const changes = Object.fromEntries(kept.filter(([name, value]) => value !== record.field(name)));
  if (Object.keys(changes).length === 0) return files;

  const old = Object.fromEntries(record.shape.flatMap(namesOf).map((name) => [name, record.field(name)]));
  const meant = { ...old, ...changes };
  const needed = shapeFor(shapes, meant, file);
  // In the four files a line keeps its columns, even those that are now empty.
  const shape = kind !== 'heist' && record.shape.length >= needed.length ? record.shape : needed;
  const oldCells = cellsOf(record, kind);
  const cells = shape.map((column, place) => {
    const was =
      record.shape[place]?.name === column.name ? place : record.shape.findIndex(({ name }) => name === column.name);
    return cellWith(changes, column, oldCells[was] ?? '');
  });
  const hasFlagAfterAmpersand = (LAYOUTS[kind].tidy?.(record.row.cells) ?? record.row.cells) !== record.row.cells;
  if (hasFlagAfterAmpersand) cells.splice(-2, 2, cells.slice(-2).join('&'));

  const { line, extraLines } = record.row;
  const written = lineOf([...cells, ...oldCells.slice(record.shape.length)], table.ruling);
  const text = spliced(file.text, line, 1 + extraLines, [written]);
  return withFile(files, kind, checked(file, kind, text, table.good.length, [line, meant]));
}

/** Adds a line after the last of its kind, in the manner of that one. */
export function addRecord(files: WorldFiles, kind: FileKind, typed: Values): WorldFiles {
  const file = fileIn(files, kind);
  const table = tableIn(file, kind);
  const shapes = shapesOf(table, kind, typed.kind ?? '');
  const kept = keptIn(at(shapes, 0), typed);
  const last = (kind === 'heist' ? linesCalled(files, typed.kind ?? '') : table.good).at(-1);
  const shape = kind === 'heist' ? shapeFor(shapes, kept, file) : (last?.shape ?? at(shapes, 0));
  const isPadded = /\s$/.test(table.good.at(-1)?.row.cells[0] ?? '');
  const cells = shape.map((column, place) => {
    const cell = cellWith(kept, column, '');
    return isPadded ? `${place > 0 ? ' ' : ''}${cell}${place < shape.length - 1 ? ' ' : ''}` : cell;
  });

  const lines = linesOf(file.text);
  const line = last ? last.row.line + last.row.extraLines + 1 : lines.length + Number(lines.at(-1) !== '');
  const text = spliced(file.text, line, 0, [lineOf(cells, table.ruling)]);
  const meant = Object.fromEntries(Object.entries(kept).filter(([name]) => columnFor(shape, name)));
  return withFile(files, kind, checked(file, kind, text, table.good.length + 1, [line, meant]));
}

export function removeRecords(files: WorldFiles, kind: FileKind, records: WrittenRecord[]): WorldFiles {
  if (records.length === 0) return files;
  const file = fileIn(files, kind);
  const rows = [...new Set(records)].map(({ row }) => row).sort((a, b) => b.line - a.line);
  const text = rows.reduce((rest, { line, extraLines }) => without(rest, line, 1 + extraLines), file.text);
  return withFile(files, kind, checked(file, kind, text, tableIn(file, kind).good.length - rows.length));
}

/** A whole file, as the text pane has it. */
export function setText(files: WorldFiles, kind: FileKind, typed: string): WorldFiles {
  const file = files.files[kind] ?? { name: FILE_NAMES[kind], text: '' };
  const text = retyped(file.text, inUnicode(typed));
  return text === file.text ? files : withFile(files, kind, rewritten(file, text));
}
