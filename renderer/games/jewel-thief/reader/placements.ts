import { grouped } from '../../../core/words';
import { type FileKind, LIMITS } from '../world/files';
import type { Problems } from '../world/problems';
import { withCount } from './directory';
import { listIn } from './tables/columns';
import type { Records } from './tables/records';
import type { Fields } from './tables/rows';

/** The fields of heist.txt that hold lists, apart from `rooms`. */
const LISTS = [
  ...['names', 'gives', 'items', 'keys', 'IDs', 'puzzles', 'monsters', 'things', 'verbs', 'contents', 'route'],
  ...['wants', 'answers', 'if', 'then', 'fooled if', 'on duty if'],
];

/** More of one monster in a room than anyone could fight. */
export const LARGEST_CROWD = 50;

const sum = (numbers: number[]): number => numbers.reduce((all, each) => all + each, 0);
const locations = ({ field }: Fields): number => listIn(field('location')).length;

/** A pile of items is one thing, but each of a crowd is its own. */
const PLACED_BY: Record<Exclude<FileKind, 'rooms'>, (record: Fields) => number> = {
  items: locations,
  puzzles: locations,
  characters: ({ field }) =>
    sum(listIn(field('location')).map((entry) => Math.min(LARGEST_CROWD, withCount(entry).count))),
  heist: ({ field }) =>
    Math.max(1, listIn(field('rooms')).length) * Math.max(1, sum(LISTS.map((name) => listIn(field(name)).length))),
};

/** A few short lines can place millions of things, so they are counted before any is placed. */
export function placesTooMuch(files: Record<keyof typeof PLACED_BY, Records | null>, problems: Problems): boolean {
  let placed = 0;
  for (const kind of Object.keys(PLACED_BY) as (keyof typeof PLACED_BY)[]) {
    for (const record of files[kind]?.good ?? []) {
      placed += PLACED_BY[kind](record);
      if (placed <= LIMITS.thingsPlaced) continue;
      problems.error(
        record.source,
        `By this line the world places more than the limit of ${grouped(LIMITS.thingsPlaced)} things, counting each once for every room that it is in. Shorten the lists.`,
      );
      return true;
    }
  }
  return false;
}
