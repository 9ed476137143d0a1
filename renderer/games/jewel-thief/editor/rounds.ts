import type { WrittenRecord } from '../reader/tables/records';
import type { WorldFiles } from '../world/files';
import type { World } from '../world/model';
import { exitsOf, get } from '../world/queries';
import { draftOf } from './draft';
import { addRecord, linesCalled, removeRecords, setFields } from './records';
import { Refusal } from './refusal';
import { FIRST_WORDS, REFUSALS } from './text';

function lineOfGuard(files: WorldFiles, guard: string): WrittenRecord {
  const line = linesCalled(files, 'guard').find((each) =>
    draftOf(files).idsIn(each, 'monster', 'character').includes(guard),
  );
  if (!line) throw new Refusal(REFUSALS.gone);
  return line;
}

/** As it is written, without the way back that the reader adds. */
export const roundOf = (files: WorldFiles, guard: string): string[] =>
  draftOf(files).idsIn(lineOfGuard(files, guard), 'route', 'room');

export function setRound(files: WorldFiles, guard: string, rooms: string[]): WorldFiles {
  const edited = setFields(files, 'heist', lineOfGuard(files, guard), { route: rooms.join(',') });
  if (!draftOf(edited).world.guards.some(({ id }) => id === guard)) throw new Refusal(REFUSALS.noWayRound);
  return edited;
}

/** The rooms after `from` on a shortest walk, or null if there is none. */
export function walkBetween({ rooms }: World, from: string, to: string): string[] | null {
  const cameFrom = new Map([[from, from]]);
  for (const room of cameFrom.keys())
    for (const [, next] of exitsOf(get(rooms, room))) if (!cameFrom.has(next)) cameFrom.set(next, room);
  if (!cameFrom.has(to)) return null;
  const walk = [to];
  for (let room = get(cameFrom, to); room !== from; room = get(cameFrom, room)) walk.unshift(room);
  return walk;
}

/** Carries a round on to a room, by way of those between. The room that it ends in already is a turn of waiting. */
export function extendRound(files: WorldFiles, guard: string, room: string): WorldFiles {
  const [{ world }, round] = [draftOf(files), roundOf(files, guard)];
  const walk = walkBetween(world, round.at(-1) ?? room, room);
  if (!walk) throw new Refusal(REFUSALS.noWayRound);
  return setRound(files, guard, [...round, ...walk]);
}

/** The longest stretch of a round that can still be walked there and back. */
export function whatIsLeftOf({ rooms }: World, round: string[]): string[] {
  const leads = (from: string, to: string): boolean =>
    from === to || exitsOf(get(rooms, from)).some(([, id]) => id === to);
  const stretches: string[][] = [];
  for (const room of round) {
    const last = stretches.at(-1)?.at(-1);
    if (last !== undefined && leads(last, room) && leads(room, last)) stretches.at(-1)?.push(room);
    else stretches.push([room]);
  }
  return stretches.reduce((longest, each) => (each.length > longest.length ? each : longest), []);
}

/** Guards who capture never fight. The thief wakes at the start, and their things stay where they were caught. */
export function setCapture(files: WorldFiles, captures: boolean): WorldFiles {
  if (!captures) return removeRecords(files, 'heist', linesCalled(files, 'capture'));
  const room = draftOf(files).world.start;
  return addRecord(files, 'heist', { kind: 'capture', text: FIRST_WORDS.capture, room, taken: 'all' });
}
