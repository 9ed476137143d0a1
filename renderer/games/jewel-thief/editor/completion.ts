import { RECORD_KINDS } from '../reader/heist/heist-records';
import { LAYOUTS } from '../reader/read-world';
import type { Column, Shape } from '../reader/tables/columns';
import { isText } from '../reader/tables/notes';
import type { FileKind, WorldFiles } from '../world/files';
import type { Kind, World } from '../world/model';
import { thingsOf } from './draft';
import { layoutIn } from './records';

export interface Suggestion {
  text: string;
  /** The name behind an ID, or the fields of a kind of record. */
  note: string;
}

/** Where the caret stands in a record. */
export interface Spot {
  shape: Shape;
  place: number;
}

const ANY: Kind[] = ['room', 'item', 'puzzle', 'character'];
/** By a column's name. One that is not here, and is not words or a number, may hold the ID of anything. */
const HOLDS: [RegExp, Kind[]][] = [
  [/^(rooms?|to|kept in|route|location|exits|north|south|west|east)$/, ['room']],
  [/^(items?|gives|wants|contents|taken)$/, ['item']],
  [/^puzzles?$/, ['puzzle']],
  [/^(NPC|monsters?|guards?)$/, ['character']],
  [/^(verbs|floor|checkpoint)$/, []],
];
const TESTS = [
  'has',
  'in',
  'wearing',
  'lit',
  'open',
  'read',
  'alarm',
  'turns',
  'hidden',
  'seen',
  'heard',
  'fought',
  'caught',
  'not',
];
const EFFECTS = ['give', 'take', 'set', 'clear', 'alarm', 'hurt', 'move', 'noise', 'route', 'win', 'lose'];

const plain = (words: readonly string[]): Suggestion[] => words.map((text) => ({ text, note: '' }));

/** `typed` is the line as far as the caret. Null in a comment, and in a record of no known kind. */
export function spotIn(files: WorldFiles, kind: FileKind, typed: string): Spot | null {
  if (/^\s*(#|\/\/)/.test(typed)) return null;
  const { separator, shapes: named } = layoutIn(files, kind);
  const cells = typed.replace(/\\%|"[^"]*"/g, '').split(separator);
  const shapes = named ?? LAYOUTS[kind].shapesFor(cells);
  const shape = typeof shapes === 'string' ? undefined : shapes[0];
  return shape || cells.length === 1 ? { shape: shape ?? [], place: cells.length - 1 } : null;
}

function idsFor(column: Column, world: World): Suggestion[] {
  if (isText(column) || column.holds.startsWith('a whole number')) return [];
  const kinds = HOLDS.find(([names]) => names.test(column.name))?.[1] ?? ANY;
  return kinds.flatMap((kind) => [...thingsOf(world, kind).values()].map(({ id, name }) => ({ text: id, note: name })));
}

/** What may be written at a spot. It comes from the reader's own tables, so a new kind of record appears by itself. */
export function suggestionsAt({ shape, place }: Spot, kind: FileKind, world: World): Suggestion[] {
  if (kind === 'heist' && place === 0) {
    return Object.entries(RECORD_KINDS).map(([text, { required, optional = [] }]) => ({
      text,
      note: [...required.map(({ name }) => name), ...optional.map(({ name }) => `[${name}]`)].join(' · '),
    }));
  }
  const column = shape[place];
  if (!column || (kind !== 'heist' && column.name === 'ID')) return [];
  if (column.choices) return plain(column.choices);
  if (column.name === 'floor') return [...world.floors].map(([text, note]) => ({ text, note }));
  const words = column.name === 'then' ? EFFECTS : /\bif$/.test(column.name) ? TESTS : [];
  return [...plain(words), ...idsFor(column, world)];
}
