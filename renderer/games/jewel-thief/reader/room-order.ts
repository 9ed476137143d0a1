import { at } from '../../../core/lists';
import { heightOf } from '../world/floors';
import { quoted } from '../world/problems';
import type { Fields } from './tables/rows';

const FLOOR = /^(f|b|l|floor|level)[ -]?\d+$/i;
const NUMBER_OR_FLAG = /^(-?\d+|true|false|yes|no)$/i;

const isASentence = (text: string): boolean => /\s.*[.!?。]$/s.test(text) || text.split(/\s+/).length > 6;

function looksShifted({ field }: Fields): boolean {
  const [floor, name, description] = [field('floor'), field('name'), field('description')];
  if (isASentence(floor) || (isASentence(name) && !isASentence(description) && name.length > description.length))
    return true;
  const hasAFloor = FLOOR.test(floor) || NUMBER_OR_FLAG.test(floor);
  const isUnlikeAFloor = heightOf(floor) === null;
  return (
    (!hasAFloor && (FLOOR.test(name) || FLOOR.test(description))) ||
    (isUnlikeAFloor && (NUMBER_OR_FLAG.test(name) || NUMBER_OR_FLAG.test(description)))
  );
}

/** A floor, a name and a description are all free text, so any three columns would be read as them without a fault. */
export function doubtOfRoomOrder(rooms: Fields[]): string | undefined {
  const shifted = rooms.filter(looksShifted);
  if (2 * shifted.length <= rooms.length) return undefined;
  const [floor, name, description] = ['floor', 'name', 'description'].map((each) => quoted(at(shifted, 0).field(each)));
  return `The columns seem to be in another order: a room would have the floor ${floor}, the name ${name} and the description ${description}. Add a first line that names them in their order, such as ID%floor%name%description%exits%checkpoint.`;
}
