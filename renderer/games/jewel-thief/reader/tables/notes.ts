import type { Column } from './columns';
import type { Reading } from './readings';

/** Neither the // of a web address nor the # of "Clue #1" begins a note. */
export const NOTE = /(?<!:)\/\/.*|(?<!\S)#(?!\s*\d).*/s;
/** Trying each in turn would be slow in a line that is full of them. */
const MOST_NOTES = 4;

/** Where a player sees or types the words, // and # may be meant. */
export const isText = (column: Column | undefined): boolean =>
  column !== undefined && (column.isProse === true || /^(names?|answers?|rank)$/.test(column.name));

/** The cells without a note that follows an ID, a number or a list. It ends with its cell if it can, or else with the line. */
export function withoutNote(cells: string[], read: (cells: string[]) => Reading | null): string[] {
  const noted = [...cells.entries()].filter(([, cell]) => NOTE.test(cell)).slice(0, MOST_NOTES);
  for (const [place, cell] of noted) {
    const bare = cells.with(place, cell.replace(NOTE, ''));
    for (const attempt of [bare, bare.slice(0, place + 1)]) {
      const reading = read(attempt);
      if (!reading) continue;
      // Each percent sign that was put back has joined two cells into one field.
      const joins = reading.joinedAfter?.filter((cut) => cut < place).length ?? 0;
      if (isText(reading.shape[place - joins])) break;
      return attempt;
    }
  }
  return cells;
}

/** What looks like a note at the end of a record's last field, where it cannot be told from text. */
export function noteInText({ shape, cells }: Reading): string | undefined {
  const last = cells.findLastIndex(Boolean);
  return isText(shape[last]) ? NOTE.exec(cells[last] ?? '')?.[0] : undefined;
}
