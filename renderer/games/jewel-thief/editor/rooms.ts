import { COMPASS, type Direction, OPPOSITE } from '../world/directions';
import type { WorldFiles } from '../world/files';
import { heightOf } from '../world/floors';
import type { Room, World } from '../world/model';
import { waysBack } from '../world/queries';
import { draftOf } from './draft';
import { freshId, freshName } from './names';
import { addRecord, linesCalled, recordOf, removeRecords, setFields } from './records';
import { Refusal } from './refusal';
import { FIRST_WORDS, floorName, REFUSALS } from './text';

export interface Added {
  files: WorldFiles;
  id: string;
}

/** One side of a doorway, or of a wall. */
export interface Way {
  room: string;
  direction: Direction;
}

const isCompass = (direction: Direction): boolean => (COMPASS as readonly string[]).includes(direction);

export function roomIn(files: WorldFiles, id: string): Room {
  const room = draftOf(files).world.rooms.get(id);
  if (!room) throw new Refusal(REFUSALS.gone);
  return room;
}

const withExit = (files: WorldFiles, { room, direction }: Way, to: string): WorldFiles =>
  setFields(files, 'rooms', recordOf(files, 'rooms', room), { [direction]: to });

function refuseIfTaken(room: Room, direction: Direction, to?: string): void {
  if ((room.exits[direction] ?? to) !== to) throw new Refusal(REFUSALS.wayTaken(room.name, direction));
}

/** Room.txt holds the four exits of the compass, and heist.txt the rest. */
function link(files: WorldFiles, { room, direction }: Way, to: string): WorldFiles {
  if (!isCompass(direction)) return addRecord(files, 'heist', { kind: 'exit', room, direction, to });
  return withExit(withExit(files, { room, direction }, to), { room: to, direction: OPPOSITE[direction] }, room);
}

/** A door, or stairs, that can be taken both ways. */
export function join(files: WorldFiles, way: Way, to: string): WorldFiles {
  refuseIfTaken(roomIn(files, way.room), way.direction, to);
  refuseIfTaken(roomIn(files, to), OPPOSITE[way.direction], way.room);
  return link(files, way, to);
}

/** The floor above or below, with the name to give it if it is new. */
function floorBeyond({ floors }: World, floor: string, step: number): { floor: string; name?: string } {
  const ids = [...floors.keys()];
  const next = ids[ids.indexOf(floor) + step];
  if (next !== undefined) return { floor: next };
  // There is no floor 0 between F1 and B1.
  const height = (heightOf(floor) ?? 0) + step || step;
  return { floor: height > 0 ? `F${height}` : `B${-height}`, name: floorName(height) };
}

/** A new room beyond a wall, or up or down new stairs, with a new floor if need be. */
export function addRoom(files: WorldFiles, way: Way): Added {
  const from = roomIn(files, way.room);
  refuseIfTaken(from, way.direction);
  const step = way.direction === 'up' ? 1 : way.direction === 'down' ? -1 : 0;
  const { floor, name } = floorBeyond(draftOf(files).world, from.floor, step);
  const id = freshId(files, 'room');
  const withRoom = addRecord(files, 'rooms', {
    ...Object.fromEntries(COMPASS.map((side) => [side, side === OPPOSITE[way.direction] ? from.id : '-1'])),
    ID: id,
    floor,
    name: freshName(files, 'room', FIRST_WORDS.room),
    description: '',
    checkpoint: '0',
  });
  const linked = link(withRoom, way, id);
  return { id, files: name ? addRecord(linked, 'heist', { kind: 'floor', floor, name }) : linked };
}

/** The way back through the same doorway, if there is one. */
export function otherSideOf(world: World, { room, direction }: Way): Way | null {
  const from = world.rooms.get(room);
  const to = from?.exits[direction];
  if (!from || to === undefined) return null;
  const ways = waysBack(world, from, to);
  // Where two doorways join the same rooms, a way back may be the other one's.
  const back = ways.includes(OPPOSITE[direction])
    ? OPPOSITE[direction]
    : ways.find((way) => from.exits[OPPOSITE[way]] !== to);
  return back ? { room: to, direction: back } : null;
}

/** Closes both sides of a doorway, and leaves any lines about it for the caller to clear away. */
export function unlink(files: WorldFiles, way: Way): WorldFiles {
  const draft = draftOf(files);
  const sides = [way, otherSideOf(draft.world, way) ?? []].flat();
  const lines = linesCalled(files, 'exit').filter((line) =>
    sides.some(
      ({ room, direction }) =>
        draft.idsIn(line, 'room', 'room').includes(room) && line.field('direction').toLowerCase() === direction,
    ),
  );
  return sides
    .filter(({ direction }) => isCompass(direction))
    .reduce((rest, side) => withExit(rest, side, '-1'), removeRecords(files, 'heist', lines));
}
