import { DIRECTIONS } from '../../world/directions';
import type { World } from '../../world/model';
import { type Column, id, ids, listIn, oneOf, text } from '../tables/columns';
import type { HeistLine } from './heist-links';

export interface RecordKind {
  required: Column[];
  /** These may be left off the end. */
  optional?: Column[];
  /** A second such record would silently overrule the first. */
  once?: boolean;
  /** Other lines may name what it makes, so it is read before them, wherever it stands. */
  early?: boolean;
  /** It adds to what another line makes, so it is read after all the rest. */
  late?: boolean;
  apply(line: HeistLine, world: World): void;
}

export const EXIT = [id('room'), oneOf('direction', [...DIRECTIONS])];
export const GIVES = ids('gives', 'I01,I02:3');
export const words = (name = 'text'): Column => ({ ...text(name), isProse: true });
export const some = (name: string, example: string): Column => {
  const column = ids(name, example);
  return { ...column, accepts: (cell) => listIn(cell).length > 0 && column.accepts(cell) };
};

/** Entries with commas between them, or none. */
export const list = (name: string): Column => ({ ...text(name), accepts: () => true });
export const IF = list('if');
