import type { WrittenRecord } from '../reader/tables/records';
import type { WorldFiles } from '../world/files';
import { draftOf } from './draft';
import { setLine } from './heist';
import { recordsIn, setFields, type Values } from './records';
import { Refusal } from './refusal';
import { roomIn, type Way } from './rooms';
import { REFUSALS } from './text';
import { addPiece } from './things';

function lockOn(files: WorldFiles, { room, direction }: Way): WrittenRecord | undefined {
  const line = roomIn(files, room).locks[direction]?.source.line;
  return recordsIn(files, 'heist').find(({ source }) => source.line === line);
}

/** With an item, or a puzzle that opens it when solved. Null takes the lock off. */
export function setKey(files: WorldFiles, way: Way, key: string | null): WorldFiles {
  return setLine(files, [lockOn(files, way) ?? []].flat(), { kind: 'lock', ...way }, 'keys', key ?? '');
}

/** The key is left at the start, where it cannot be behind its own lock. */
export function lockWithNewKey(before: WorldFiles, way: Way): WorldFiles {
  const { files, id } = addPiece(before, 'key', draftOf(before).world.start);
  return setKey(files, way, id);
}

export function setLockWords(files: WorldFiles, way: Way, values: Values): WorldFiles {
  const lock = lockOn(files, way);
  if (!lock) throw new Refusal(REFUSALS.gone);
  return setFields(files, 'heist', lock, values);
}
