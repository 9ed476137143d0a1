import { at } from '../../../core/lists';
import { ROOM_LAYOUT } from '../reader/layouts';
import { layoutOf } from '../reader/tables/diagnosis';
import { COMPASS } from '../world/directions';
import { FILE_NAMES, type WorldFiles, type WorldTexts } from '../world/files';
import { nameFloor, setAbout } from './heist';
import { addRecord } from './records';
import { Refusal } from './refusal';
import { FIRST_WORDS, floorName } from './text';

/** One room to build from. With a header, no name that an author gives a room can put the columns in doubt. */
export function blankPlan(): WorldFiles {
  const header = `${layoutOf(at(ROOM_LAYOUT.shapes ?? [], 0))}\n`;
  const empty: WorldFiles = { files: { rooms: { name: FILE_NAMES.rooms, text: header } }, failures: [] };
  const walls = Object.fromEntries(COMPASS.map((side) => [side, '-1']));
  const room = { ID: 'R1', floor: 'F1', ...FIRST_WORDS.firstRoom, ...walls, checkpoint: '0' };
  return addRecord(empty, 'rooms', room);
}

/** A blank plan or the example, under its new author's names. */
export function signed(files: WorldFiles, title: string, author: string): WorldFiles {
  const named = setAbout(setAbout(files, 'title', title), 'author', author);
  return files.files.heist ? named : nameFloor(named, 'F1', floorName(1));
}

/** A world whose heist.txt cannot be read keeps its title, and is copied all the same. */
export function retitled(files: WorldFiles, title: string): WorldFiles {
  try {
    return setAbout(files, 'title', title);
  } catch (error) {
    if (error instanceof Refusal) return files;
    throw error;
  }
}

export const textsOf = ({ files }: WorldFiles): WorldTexts =>
  Object.fromEntries(Object.entries(files).map(([kind, { text }]) => [kind, text]));
