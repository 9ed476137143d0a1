import { at } from '../../../../core/lists';
import { listed } from '../../../../core/words';
import { quoted } from '../../world/problems';
import { type Label, labelsOf } from './column-names';
import { optionalText, type Shape } from './columns';
import { layoutOf } from './diagnosis';
import type { Remark } from './headings';
import type { FileLayout } from './rows';
import { type ReadRow, readRow } from './rows';
import type { Row } from './table';

export interface ReadRows {
  /** For each row, its fields or its fault. */
  reads: (ReadRow | string)[];
  /** Those that the rows were read by, where a header has had a say. */
  shapes?: Shape[];
  /** Which cell of a row is its ID. */
  idPlace: number;
  /** About the header. A fatal one stands for the faults of all the rows. */
  remark?: Remark & { isFatal: boolean };
}

const LABELS_LISTED = 4;

const faultsAmong = ({ reads }: ReadRows): number => reads.filter((read) => typeof read === 'string').length;
const some = (labels: Label[]): string => listed(labels.slice(0, LABELS_LISTED).map(({ text }) => quoted(text)));

function isInOurOrder(labels: Label[], shapes: Shape[]): boolean {
  return shapes.some(
    (shape) =>
      labels.length <= shape.length &&
      labels.every(({ column }, place) => !column || column.name === shape[place]?.name),
  );
}

/** The columns that every record needs and the header does not name, either whole or part by part. */
function missingFrom(labels: Label[], shapes: Shape[]): string[] {
  const isNamed = (name: string): boolean => labels.some(({ column }) => column?.name === name);
  return at(shapes, shapes.length - 1).flatMap(({ name, parts = [] }) => {
    if (isNamed(name)) return [];
    return parts.some(isNamed) ? parts.filter((part) => !isNamed(part)) : [name];
  });
}

/** The header's own order. A row may stop short of optional columns at its end. */
function shapesNamedBy(labels: Label[], shapes: Shape[]): Shape[] {
  const needed = at(shapes, shapes.length - 1).flatMap(({ name, parts = [] }) => [name, ...parts]);
  const full = labels.map(({ text, column }) => column ?? optionalText(quoted(text)));
  const least = full.findLastIndex(({ name }) => needed.includes(name)) + 1;
  return Array.from({ length: full.length - least + 1 }, (_, dropped) => full.slice(0, full.length - dropped));
}

function otherColumns(strangers: Label[], missing: string[]): string {
  const differences = [
    ...(strangers.length > 0 ? [`has ${some(strangers)}`] : []),
    ...(missing.length > 0 ? [`has no ${listed(missing, 'or')}`] : []),
  ];
  return `The header names other columns than ours: it ${differences.join(', and ')}.`;
}

/** Reads the rows in the order that the header gives, if it gives one that can be followed, and otherwise in ours. */
export function readUnderHeader(
  header: Row | null,
  rows: Row[],
  layout: FileLayout,
  separator: string,
  rowReader = readRow,
): ReadRows {
  const readAs = (shapes?: Shape[]): ReadRows => {
    const followed = shapes ? { ...layout, shapesFor: () => shapes } : layout;
    return {
      shapes,
      reads: rows.map(({ cells }) => rowReader(followed, cells, separator)),
      idPlace: shapes?.[0]?.findIndex(({ name }) => name === 'ID') ?? 0,
    };
  };
  const { shapes } = layout;
  if (!header || !shapes) return readAs();

  const remarking = (read: ReadRows, message: string, isFatal = false): ReadRows => ({
    ...read,
    remark: { line: header.line, message, isFatal },
  });
  const ours = layoutOf(at(shapes, 0));
  const named = labelsOf(header.cells, at(shapes, 0));
  const strangers = named.filter(({ column }, place) => !column && rows.some(({ cells }) => cells[place]?.trim()));
  // Columns of the author's own, at the end and with nothing in them, change nothing.
  const labels = named.slice(0, named.findLastIndex((label) => label.column || strangers.includes(label)) + 1);
  const missing = missingFrom(labels, shapes);
  // The header's column stands in for ours, since it may give the exits another order.
  const inOurOrder = (): ReadRows =>
    readAs(
      shapes.map((shape) =>
        shape.map((column) => labels.find((label) => label.column?.name === column.name)?.column ?? column),
      ),
    );

  const isOurs = isInOurOrder(labels, shapes);
  if (isOurs && strangers.length === 0) return inOurOrder();
  if (isOurs || missing.length > 0) {
    const [read, cause] = [inOurOrder(), otherColumns(strangers, missing)];
    return 2 * faultsAmong(read) > rows.length
      ? remarking(read, `${cause} Give the file the columns ${ours}, in any order.`, true)
      : remarking(read, `${cause} The columns were read as ${ours}. If that is right, name them so.`);
  }

  const followed = readAs(shapesNamedBy(labels, shapes));
  const unheeded = faultsAmong(followed) > 0 ? inOurOrder() : null;
  if (unheeded && faultsAmong(unheeded) < faultsAmong(followed))
    return remarking(
      unheeded,
      `The lines do not fit the header, so they were read as ${ours}. Correct the header, or remove it.`,
    );
  if (strangers.length === 0) return followed;
  return remarking(
    followed,
    `Nothing under ${some(strangers)} is read. If it should be, name each column as in ${ours}.`,
  );
}
