import type { WrittenRecord } from '../reader/tables/records';
import type { WorldFiles } from '../world/files';
import type { Room } from '../world/model';
import { draftOf } from './draft';
import { setLine } from './heist';
import { isUnnamed } from './names';
import { recordsIn, setFields, type Values } from './records';
import { Refusal } from './refusal';
import { roomIn, type Way } from './rooms';
import { walkBetween } from './rounds';
import { keyTo, REFUSALS } from './text';
import { addPiece } from './things';

function lockOn(files: WorldFiles, { room, direction }: Way): WrittenRecord | undefined {
  const line = roomIn(files, room).locks[direction]?.source.line;
  return recordsIn(files, 'heist').find(({ source }) => source.line === line);
}

/** With an item, or a puzzle that opens it when solved. Null takes the lock off. */
export function setKey(files: WorldFiles, way: Way, key: string | null): WorldFiles {
  return setLine(files, [lockOn(files, way) ?? []].flat(), { kind: 'lock', ...way }, 'keys', key ?? '');
}

/** Of a door's two rooms, the one that is further from the start. */
function roomBehind(files: WorldFiles, { room, direction }: Way): Room {
  const { world } = draftOf(files);
  const beyond = roomIn(files, room).exits[direction] ?? room;
  const stepsTo = (id: string): number =>
    id === world.start ? 0 : (walkBetween(world, world.start, id)?.length ?? Infinity);
  return roomIn(files, stepsTo(room) > stepsTo(beyond) ? room : beyond);
}

/** The key is named for what it opens, and left at the start, where it cannot be behind its own lock. */
export function lockWithNewKey(before: WorldFiles, way: Way): WorldFiles {
  const behind = roomBehind(before, way);
  const name = isUnnamed(behind) ? undefined : keyTo(behind.name);
  const { files, id } = addPiece(before, 'key', draftOf(before).world.start, name);
  return setKey(files, way, id);
}

export function setLockWords(files: WorldFiles, way: Way, values: Values): WorldFiles {
  const lock = lockOn(files, way);
  if (!lock) throw new Refusal(REFUSALS.gone);
  return setFields(files, 'heist', lock, values);
}
