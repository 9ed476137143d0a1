import { exitViews } from '../../rules/sight';
import type { Situation } from '../../rules/state';
import { DIRECTIONS, type Direction } from '../../world/directions';
import { nounWords } from './names';

const initials = (direction: Direction): string =>
  direction.replace(/^(north|south)(west|east)$/, '$1 $2').replace(/(\w)\w* ?/g, '$1');

export const DIRECTION_WORDS: ReadonlyMap<string, Direction> = new Map([
  ...DIRECTIONS.flatMap((way) => [way, initials(way), `${way}ward`, `${way}wards`].map((word) => [word, way] as const)),
  ['upstairs', 'up'],
  ['downstairs', 'down'],
]);

/** The direction that a text is, if it is one. A stair in Room.txt goes by up or down, as well as by the compass. */
export function directionIn(now: Situation, text: string): Direction | undefined {
  const named = DIRECTION_WORDS.get(nounWords(text).join(''));
  if (!named || now.room.exits[named] !== undefined) return named;
  return exitViews(now).find(({ stairs }) => stairs === named)?.direction ?? named;
}
