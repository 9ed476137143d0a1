import { FILE_NAMES, type FileKind, type WorldFiles } from '../world/files';
import type { Source, World } from '../world/model';
import type { Problem } from '../world/problems';
import { exitsOf } from '../world/queries';
import { roomsWith, type Selection } from './selection';

/** Finds the room, thing or door that a line makes. Null for a line that only the text can show. */
export function causesIn(world: World): (source: Source) => Selection | null {
  const causes = new Map<string, () => Selection>();
  const note = ({ file, line }: Source, cause: () => Selection): void => void causes.set(`${line} ${file}`, cause);
  for (const room of world.rooms.values()) {
    note(room.source, () => ({ type: 'room', room: room.id }));
    for (const [direction] of exitsOf(room)) {
      const lock = room.locks[direction];
      if (lock?.id.startsWith(`${room.id}:`)) note(lock.source, () => ({ type: 'way', room: room.id, direction }));
    }
    for (const [place, { source }] of room.details.entries())
      note(source, () => ({ type: 'detail', room: room.id, place }));
  }
  for (const [type, things] of [
    ['item', world.items],
    ['puzzle', world.puzzles],
    ['character', world.characters],
  ] as const)
    for (const { id, source } of things.values())
      note(source, () => ({ type, id, room: roomsWith(world, type, id)[0] ?? world.start }));
  return ({ file, line }) => causes.get(`${line} ${file}`)?.() ?? null;
}

export const kindOfFile = ({ files }: WorldFiles, name: string): FileKind | undefined =>
  (Object.keys(FILE_NAMES) as FileKind[]).find((kind) => files[kind]?.name === name);

/** Mends that speak of the files, and what to do instead with the forms. */
const PLAIN_MENDS: [RegExp, string][] = [
  [/: its location is no room\. Give it a room’s ID.*/, '. Choose a room for it.'],
  [/Move the key to/, 'Move it to'],
  [/Add an exit to it from a room/, 'Make a door to it from a room'],
  [/(?<=\. )[^.]*(%|\bID\b).*/, ''],
];

const nameIn = (world: World, id: string): string | undefined =>
  /\p{L}/u.test(id) && /\d/.test(id)
    ? (world.rooms.get(id) ?? world.items.get(id) ?? world.puzzles.get(id) ?? world.characters.get(id))?.name
    : undefined;

/** Each ID on a line, with the name of its thing. */
export const namesIn = (line: string, world: World): [id: string, name: string][] =>
  [...new Set(line.match(/[\w-]+/g))].flatMap((id) => {
    const name = nameIn(world, id);
    return name === undefined ? [] : [[id, name]];
  });

/** A problem with names in the place of IDs, for an author who has never seen one. */
export function inPlainWords({ message }: Problem, world: World): string {
  const nameOf = (id: string): string | undefined => nameIn(world, id);
  return PLAIN_MENDS.reduce((text, [words, plain]) => text.replace(words, plain), message)
    .replace(/ \(([\w-]+)\)/g, (all, id: string) => (nameOf(id) ? '' : all))
    .replace(/(?<![\w“-])(?:(?:room|item|puzzle|character) )?([\w-]*\d[\w-]*)/g, (all, id: string) => nameOf(id) ?? all)
    .trim();
}
