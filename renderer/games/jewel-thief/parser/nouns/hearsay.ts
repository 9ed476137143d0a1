import { findRoute } from '../../rules/routes';
import type { Situation } from '../../rules/state';
import type { Direction } from '../../world/directions';
import type { Room } from '../../world/model';
import { matching, nounWords, singular, wordsOf } from '../words/names';

/** "The wireless" is the Wireless Cabin, but "the pilot" is not the Pilot's Gate. */
const ANY_ROOM = /^(room|cabin|deck)$/;

const plainly = (text: string): string => ` ${wordsOf(text).map(singular).join(' ')} `;

/** All that the thief has had the chance to read. */
function textsTold(now: Situation): string[] {
  const { world, state } = now;
  const visited = [...world.rooms.values()].filter(({ id }) => now.has(`room:${id}`));
  return [
    ...world.intro,
    ...state.journal.map(({ text }) => text),
    ...[...world.scenes].flatMap(([moment, told]) => (now.hasCome(moment) ? told.map(({ text }) => text) : [])),
    ...world.events.filter(({ key }) => now.has(`done:${key}`)).map(({ text }) => text),
    ...visited.flatMap(({ description, details }) => [description, ...details.map(({ text }) => text)]),
  ];
}

/** The rooms that a text names, among those that the thief has seen or been told of. A floor is all of its rooms. */
export function placesKnownAs(now: Situation, text: string): Room[] {
  const typed = nounWords(text).map(singular);
  if (typed.length === 0) return [];
  const rooms = [...now.world.rooms.values()];
  const isCalledSo = ({ name }: Room): boolean => {
    const words = nounWords(name).map(singular);
    const last = words.findLast((word) => !ANY_ROOM.test(word)) ?? words.at(-1) ?? '';
    return typed.includes(last) && typed.every((word) => words.includes(word));
  };
  const fitting = rooms.filter(isCalledSo).map((room) => ({ id: '', names: [room.name], room }));
  const named = matching(text, fitting).map(({ room }) => room);
  const seen = named.filter(({ id }) => now.knows(id) || Object.values(now.room.exits).includes(id));
  if (seen.length > 0) return seen;
  const phrase = ` ${typed.join(' ')} `;
  const isTold = named.length > 0 && textsTold(now).some((told) => plainly(told).includes(phrase));
  if (isTold) return named;
  const [floor] = [...now.world.floors].find(([, name]) => plainly(nounWords(name).join(' ')) === phrase) ?? [];
  return rooms.filter((room) => room.floor === floor);
}

export interface Bearing {
  room: Room;
  /** Null if there is no way. */
  route: Direction[] | null;
  /** Whether the way is open, and lies through rooms that have been seen. */
  isKnown: boolean;
}

/** The nearest of some rooms, by a known way if there is one. */
export function bearingOf(now: Situation, [first, ...others]: Room[]): Bearing | undefined {
  if (!first) return undefined;
  const goals = new Set([first, ...others]);
  let room = first;
  const isGoal = (each: Room): boolean => {
    if (goals.has(each)) room = each;
    return goals.has(each);
  };
  const known = findRoute(now.world, now.room, {
    isGoal,
    mayTake: (from, way, to) => now.isOpen(from, way) && (goals.has(to) || now.knows(to.id)),
  });
  const route = known ?? findRoute(now.world, now.room, { isGoal, mayTake: (from, way) => !now.isSealed(from, way) });
  return { room, route, isKnown: known !== null };
}
