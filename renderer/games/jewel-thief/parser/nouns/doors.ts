import type { Noun } from '../../rules/nouns';
import { exitViews } from '../../rules/sight';
import type { Situation } from '../../rules/state';
import type { Direction } from '../../world/directions';
import { exitsOf } from '../../world/queries';
import { DIRECTION_WORDS } from '../words/directions';
import { wordsOf } from '../words/names';

const DOORS = ['door', 'doorway', 'gate', 'hatch', 'trapdoor', 'grille', 'grating', 'portcullis', 'shutter'];
const LOCKS = ['lock', 'padlock', 'keyhole'];
const STAIRS = ['stair', 'stairs', 'steps', 'staircase', 'stairway', 'ladder'];

/** The first sentence of what is said of a locked exit, which is where an author names it. */
function wordsAbout({ room }: Situation, direction: Direction): string[] {
  const [sentence = ''] = (room.locks[direction]?.shut ?? '').split(/[.!?]\s/, 1);
  return wordsOf(sentence).filter((word) => !DIRECTION_WORDS.has(word));
}

/** Every exit can be named, whether or not its author did. */
export function doorsOf(now: Situation): Noun[] {
  return exitViews(now).map(({ direction, stairs }) => {
    const words = wordsAbout(now, direction);
    const locks = now.room.locks[direction] ? LOCKS : [];
    const kinds = [
      ...DOORS.filter((word) => words.includes(word)),
      ...(stairs ? STAIRS : []),
      'door',
      'doorway',
      'exit',
      'way',
      ...locks,
    ];
    return {
      kind: 'door',
      id: direction,
      names: kinds.map((kind) => `${direction} ${kind}`),
      description: words.join(' '),
    };
  });
}

const isCalled = ({ names }: Noun, kinds: string[]): boolean =>
  names.some((name) => kinds.includes(wordsOf(name).at(-1) ?? ''));

export const isAStair = (noun: Noun): boolean =>
  noun.kind !== 'item' && isCalled({ ...noun, names: noun.names.slice(0, 1) }, STAIRS);

export const isADoor = (noun: Noun): boolean =>
  noun.kind === 'door' || (noun.kind !== 'item' && isCalled(noun, [...DOORS, ...LOCKS]));

/** The exit that a noun stands for: a door, or scenery such as "gate" or "bookcase" that is one. */
export function exitFor(now: Situation, noun: Noun): Direction | undefined {
  if (noun.kind === 'door') return noun.id as Direction;
  if (noun.kind !== 'detail' && noun.kind !== 'prose') return undefined;
  const ways = exitsOf(now.room).map(([direction]) => direction);
  const locked = ways.filter((way) => now.isLocked(now.room, way));
  const [typed = ''] = noun.names;
  const mentioning = (name: string): Direction | undefined =>
    [...locked, ...ways].find((way) => wordsOf(name).every((word) => wordsAbout(now, way).includes(word)));
  const asTyped = { ...noun, names: [typed] };
  const stairs = isCalled(asTyped, STAIRS) ? exitViews(now).find((exit) => exit.stairs)?.direction : undefined;
  if (!isCalled(asTyped, [...DOORS, ...LOCKS])) return stairs ?? mentioning(typed);
  const fullest = noun.names.toSorted((a, b) => b.length - a.length);
  const isAHidingPlace = now.room.hidingPlaces.some(({ names }) => names.includes(typed));
  if (isAHidingPlace) return undefined;
  return fullest.map(mentioning).find(Boolean) ?? (locked.length === 1 ? locked[0] : undefined);
}
