import type { Column } from '../reader/tables/columns';
import { isText, NOTE } from '../reader/tables/notes';
import { AS_TYPED } from '../reader/tables/rows';
import type { Ruling } from '../reader/tables/table';

/** Half of a surrogate pair cannot be written to a file. */
export const inUnicode = (typed: string): string => typed.replace(/\p{Cs}/gu, '\uFFFD');

/** What a field will read back as: what was typed, less the space round it and whatever no text file can hold. */
export function asKept(typed: string, isProse = false): string {
  return inUnicode(typed)
    .replace(/\r\n?|\n/g, isProse ? '\n' : ' ')
    .replace(/(?![\n\t])[\p{Cc}\u2060\uFEFF]/gu, '')
    .trim();
}

/** The reader trims each paragraph, and leaves out an empty one. */
const paragraph = (text: string): string =>
  text === '' ? AS_TYPED : text.replace(/^(?=\s)|(?<=\s)$/g, AS_TYPED).replace(/\\(?=n)/g, `\\${AS_TYPED}`);

/** A field's words, with nothing left in them that the reader would take for a note or a break. */
export function cellFor(value: string, column: Column): string {
  if (!isText(column) || value === '') return value;
  const words = column.isProse ? value.split('\n').map(paragraph).join('\\n') : value;
  return words.replace(/(?<!:)\/(?=\/)/g, `/${AS_TYPED}`).replace(/(?<!\S)#(?!\s*\d)/g, `${AS_TYPED}#`);
}

/** A cell as its padding, its value, and the note and padding that follow. */
export function partsOf(written: string, column: Column): [before: string, value: string, after: string] {
  // The space that keeps a last backslash from its separator is no padding.
  const cell = written.replace(/\\ $/, '\\');
  const bare = isText(column) ? cell : cell.replace(NOTE, '');
  const value = bare.trim();
  const start = value === '' ? Math.min(1, bare.length) : bare.indexOf(value);
  return [cell.slice(0, start), value, cell.slice(start + value.length)];
}

function escaped(cell: string, separator: string): string {
  if (separator === '%') return cell.replaceAll('%', '\\%').replace(/\\$/, '\\ ');
  const kept = cell.replaceAll('\\%', '\\\\%');
  return kept.includes(separator) || kept.includes('"') ? `"${kept.trim().replaceAll('"', '""')}"` : kept;
}

/** A row, written as the others in its file are. */
export function lineOf(cells: string[], { separator, margin, endsInASeparator }: Ruling): string {
  const line = [...Array<string>(margin).fill(''), ...cells.map((cell) => escaped(cell, separator))].join(separator);
  // A first column of prose may begin as a comment or a quoted line does.
  const mayMislead = separator === '%' ? /^\s*["#]/ : /^\s*#/;
  return (mayMislead.test(line) ? AS_TYPED : '') + line + (endsInASeparator ? separator : '');
}
