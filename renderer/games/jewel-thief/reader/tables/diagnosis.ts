import { at } from '../../../../core/lists';
import { quoted } from '../../world/problems';
import { EXITS, type Shape } from './columns';
import { faultsIn, plainReading, withoutTrailingBlanks } from './readings';

interface BrokenRow {
  shapes: Shape[];
  cells: string[];
  /** The separator, as the author would say it. */
  mark: string;
}

/** A line longer than this is no record with one slip in it. */
const MOST_CELLS = 40;

function badFields(shape: Shape, cells: string[]): string {
  const sentences = faultsIn(shape, cells).map((place) => {
    const [{ name, holds }, cell] = [at(shape, place), cells[place]?.trim()];
    return `The ${name} field ${cell ? `is ${quoted(cell)}` : 'is empty'}. Make it ${holds}.`;
  });
  return sentences.join(' ');
}

function oneBadField({ shapes, cells }: BrokenRow): string | undefined {
  const full = at(shapes, 0);
  return full.length === cells.length && faultsIn(full, cells).length === 1 ? badFields(full, cells) : undefined;
}

function fieldTooMany({ shapes, cells, mark }: BrokenRow): string | undefined {
  const spare = [...cells.keys()].filter((place) => place > 0 && plainReading(shapes, cells.toSpliced(place, 1)));
  const blank = spare.find((place) => !cells[place]?.trim());
  if (blank !== undefined) return `The ${mark} after ${quoted(at(cells, blank - 1))} is doubled. Remove one.`;

  const place = spare.at(-1);
  if (place === undefined) return undefined;
  const next = plainReading(shapes, cells.toSpliced(place, 1))?.shape[place]?.name;
  const where = next ? `before the ${next}` : 'at the end';
  return `There is a stray field, ${quoted(at(cells, place))}, ${where}. Remove it or, if a % belongs to the text, write it as \\%.`;
}

function commaForSeparator({ shapes, cells, mark }: BrokenRow): string | undefined {
  for (const [place, cell] of cells.entries()) {
    const comma = cell.search(/,\S/);
    const [before, after] = [cell.slice(0, comma), cell.slice(comma + 1)];
    const reading = comma > 0 && plainReading(shapes, cells.toSpliced(place, 1, before, after));
    if (reading)
      return `A comma stands after the ${reading.shape[place]?.name}, ${quoted(before)}, where a ${mark} should be. Change it to ${mark}.`;
  }
  return undefined;
}

function fieldTooFew({ shapes, cells, mark }: BrokenRow): string | undefined {
  for (const shape of shapes.filter(({ length }) => length === cells.length + 1)) {
    const fits = [...shape.entries()].filter(
      ([place, { example }]) => faultsIn(shape, cells.toSpliced(place, 0, example)).length === 0,
    );
    const [only, ...others] = fits;
    // If the line is long enough as it is, and only its last field is amiss, that is likelier wrong than misplaced.
    if (only?.[0] === cells.length - 1 && shapes.some(({ length }) => length === cells.length)) return undefined;
    if (only && others.length === 0) {
      return `The line has no ${only[1].name}. Add a ${mark} and ${only[1].holds}, after ${quoted(cells[only[0] - 1] ?? '')}.`;
    }
    if (only)
      return `A field is missing between the ${only[1].name} and the ${others.at(-1)?.[1].name}. Write ${layoutOf(shape)}.`;
  }
  return undefined;
}

/** Only a header can say which of four columns is which direction. */
function exitsInColumns({ shapes, cells }: BrokenRow): string | undefined {
  const place = at(shapes, 0).indexOf(EXITS);
  const exits = cells.slice(place, place + 4);
  if (place === -1 || exits.length < 4 || !plainReading(shapes, cells.toSpliced(place, 4, exits.join(','))))
    return undefined;
  return 'The exits are in four fields. Add a header row that names every column, with North, South, West and East among them, or make them one field, such as R02,-1,-1,R05 (in quotes, if commas part the fields).';
}

export function layoutOf(shape: Shape): string {
  return shape.map(({ name }) => name).join('%');
}

/** Finds the smallest slip that explains why a row fits no shape, and says how to mend it. */
export function diagnose(shapes: Shape[], rawCells: string[], separator: string): string {
  const cells = withoutTrailingBlanks(rawCells);
  const row = { shapes, cells, mark: separator === '\t' ? 'tab' : separator };
  const slip =
    cells.length > MOST_CELLS
      ? undefined
      : (oneBadField(row) ?? commaForSeparator(row) ?? fieldTooMany(row) ?? fieldTooFew(row) ?? exitsInColumns(row));
  if (slip) return slip;

  const sameLength = shapes.find(({ length }) => length === cells.length);
  if (sameLength) return badFields(sameLength, cells);
  const full = at(shapes, 0);
  return `The line has ${cells.length} of ${full.length} fields. Write ${layoutOf(full)} on one line, with \\% for a percent sign, or begin a comment with #.`;
}
