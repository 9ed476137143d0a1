import type { Source } from '../../world/model';
import { quoted } from '../../world/problems';
import type { Shape } from './columns';
import { diagnose } from './diagnosis';
import { noteInText, withoutNote } from './notes';
import { cutsAPercentage, percentReadings, plainReading, type Reading } from './readings';

export interface ReadRow extends Pick<Reading, 'shape' | 'joinedAfter'> {
  field: Fields['field'];
  warnings: string[];
}

/** The word joiner, which cannot be seen. The editor puts it into what would otherwise be taken for a mark, such as a typed \n. */
export const AS_TYPED = '\u2060';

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

function readingOf(
  layout: FileLayout,
  raw: string[],
  separator: string,
): { reading: Reading; recovered: boolean } | string {
  const cells = layout.tidy?.(raw) ?? raw;
  const shapes = layout.shapesFor(cells);
  if (typeof shapes === 'string') return shapes;
  const plain = plainReading(shapes, cells);
  const mayHidePercent = separator === '%' && cells.length < 40 && (!plain || cutsAPercentage(plain, cells));
  const [reading, rival] = mayHidePercent ? percentReadings(shapes, cells) : [];
  if (reading && !rival) return { reading, recovered: true };
  if (rival)
    return 'The line can be read in more than one way, because some % in it is a percent sign. Write that one as \\%.';
  return plain ? { reading: plain, recovered: false } : diagnose(shapes, cells, separator);
}

function fieldIn(shape: Shape, texts: string[], name: string): string {
  const place = shape.findIndex((column) => column.name === name || column.parts?.includes(name));
  const [text = '', part = -1] = [texts[place], shape[place]?.parts?.indexOf(name)];
  return part === -1 ? text : (text.split(',')[part]?.trim() ?? '');
}

/** A row's fields, or what is wrong with it. */
export function readRow(layout: FileLayout, cells: string[], separator: string): ReadRow | string {
  const bare = withoutNote(cells, (each) => {
    const read = readingOf(layout, each, separator);
    return typeof read === 'string' ? null : read.reading;
  });
  const read = readingOf(layout, bare, separator);
  if (typeof read === 'string') return read;

  const { shape, cells: fields, joinedAfter } = read.reading;
  const warnings: string[] = [];
  if (read.recovered) {
    const sign = /\S*\s?%/.exec(fields.find((field) => field.includes('%')) ?? '')?.[0] ?? '%';
    warnings.push(`The % in ${quoted(sign)} was read as a percent sign. Write it as \\% to be sure.`);
  }
  const note = noteInText(read.reading);
  if (note)
    warnings.push(`${quoted(note)} was read as part of the text. If it is a note, put it on a line of its own.`);
  const texts = fields.map((field, place) => withLineBreaks(field, shape[place]?.isProse).replaceAll(AS_TYPED, ''));
  return { field: (name) => fieldIn(shape, texts, name), warnings, shape, joinedAfter };
}

export interface Fields {
  source: Source;
  /** Empty for a field that a shorter record leaves out. */
  field(name: string): string;
}

export interface FileLayout {
  /** One line as it should look, for a file that is nothing like it. */
  example: string;
  /** Where every record has the same columns, which a header may then name and reorder. */
  shapes?: Shape[];
  /** The shapes that a row may have, or what is wrong with it. */
  shapesFor(cells: string[]): Shape[] | string;
  tidy?(cells: string[]): string[];
  /** Why records that fit the shapes, with no header above them, seem to have their columns in another order. */
  doubtOfOrder?(records: Fields[]): string | undefined;
}
