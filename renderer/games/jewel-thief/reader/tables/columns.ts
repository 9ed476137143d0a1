import { listed } from '../../../../core/words';
import { COMPASS } from '../../world/directions';

export interface Column {
  /** Also the name of its field in a record. */
  name: string;
  /** What it must hold, for the mend. */
  holds: string;
  accepts(cell: string): boolean;
  /** A cell that it accepts, to test whether a missing field is all that is wrong. */
  example: string;
  /** Prose may hold a bare percent sign. */
  isProse?: boolean;
  /** It holds any number of entries, with commas between them. */
  isList?: boolean;
  /** All that it may hold, where that is one of a few words. */
  choices?: readonly string[];
  /** The names of the entries that it holds between commas, each of which is a field too. */
  parts?: readonly string[];
}

/** The columns of a record. A kind of record lists its shapes longest first. */
export type Shape = Column[];

const NOTHING = /^(|-1|[-–—]|none|n\/a)$/i;
const YES = /^&?\s*(1(\.0+)?|true|yes|y)$/i;
const NO = /^&?\s*(0(\.0+)?|false|no|n|)$/i;
const WHOLE = /^[+-]?\d{1,9}(\.0+)?$/;

export const isNothing = (cell: string): boolean => NOTHING.test(cell.trim());
export const isYes = (cell: string): boolean => YES.test(cell);
export const messageIn = (cell: string): string => (/^n\/a$/i.test(cell) ? '' : cell);
export const numberIn = (cell: string, otherwise = 0): number => (WHOLE.test(cell) ? Number(cell) : otherwise);
export const listIn = (cell: string): string[] =>
  cell
    .split(',')
    .map((entry) => entry.trim())
    .filter((entry) => !isNothing(entry));

export function text(name: string): Column {
  return { name, holds: 'some text', example: 'x', accepts: (cell) => cell !== '' };
}

export function optionalText(name: string): Column {
  return { ...text(name), accepts: () => true };
}

export function prose(name: string): Column {
  return { ...optionalText(name), isProse: true };
}

export function id(name: string): Column {
  return {
    name,
    holds: 'a short ID such as R01, with no comma or colon',
    example: 'x',
    accepts: (cell) => /^[^,:]{1,60}$/.test(cell),
  };
}

export function whole(name: string, least: number): Column {
  return {
    name,
    holds: least === -Infinity ? 'a whole number' : `a whole number, ${least} or more`,
    example: '1',
    accepts: (cell) => WHOLE.test(cell) && Number(cell) >= least,
  };
}

export function orBlank(column: Column): Column {
  return { ...column, accepts: (cell) => /^(|-|n\/a)$/i.test(cell) || column.accepts(cell) };
}

export function oneOf(name: string, words: string[], alsoSpelt: string[] = []): Column {
  return {
    name,
    choices: words,
    holds: listed(words, 'or'),
    example: words[0] ?? '',
    accepts: (cell) => [...words, ...alsoSpelt].includes(cell.toLowerCase()),
  };
}

export function flag(name: string): Column {
  return { name, holds: '1 or 0', example: '0', accepts: (cell) => YES.test(cell) || NO.test(cell) };
}

/** IDs with commas between them, each with a count after a colon if need be. */
export function ids(name: string, example: string): Column {
  return {
    name,
    isList: true,
    holds: `IDs with commas between them, such as ${example}`,
    example,
    accepts: (cell) => listIn(cell).every((entry) => /^[^:]{1,60}(:\s*0*[1-9]\d{0,5})?$/.test(entry)),
  };
}

export function exitsTo(parts: readonly string[]): Column {
  return {
    parts,
    name: 'exits',
    holds: `four entries for ${listed(parts)}, such as R02,-1,-1,R05`,
    example: ',,,',
    accepts: (cell) => /^([^,]{0,60},){3}[^,]{0,60}$/.test(cell) && !/[.!?]\s*$/.test(cell),
  };
}

export const EXITS = exitsTo(COMPASS);

/** A spreadsheet may give each exit a column of its own. */
export const EXIT_COLUMNS: Column[] = COMPASS.map((direction) => orBlank(id(direction)));
