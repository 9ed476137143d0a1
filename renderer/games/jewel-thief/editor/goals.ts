import type { WorldFiles } from '../world/files';
import type { World } from '../world/model';
import { draftOf } from './draft';
import { addRecord, linesCalled, removeRecords, setFields } from './records';
import { Refusal } from './refusal';
import { REFUSALS } from './text';

export const prizesOf = ({ goals }: World): string[] => [
  ...new Set(goals.flatMap((goal) => (goal.type === 'escape' ? goal.item : []))),
];
export const waysOutOf = ({ goals }: World): string[] => [
  ...new Set(goals.flatMap((goal) => (goal.type === 'escape' ? goal.rooms : []))),
];

/** The first prize is carried out the way that the thief came in, until another way out is marked. */
export function setPrize(files: WorldFiles, item: string, isPrize: boolean): WorldFiles {
  const draft = draftOf(files);
  const goals = linesCalled(files, 'goal').filter((line) => draft.idsIn(line, 'item', 'item').includes(item));
  if (!isPrize) return removeRecords(files, 'heist', goals);
  const rooms = waysOutOf(draft.world).join(',') || draft.world.start;
  return goals.length > 0 ? files : addRecord(files, 'heist', { kind: 'goal', item, rooms });
}

/** `change` is given each goal's ways out. */
function withWaysOut(files: WorldFiles, change: (rooms: string[]) => string[]): WorldFiles {
  const [draft, goals] = [draftOf(files), linesCalled(files, 'goal')];
  if (goals.length === 0) throw new Refusal(REFUSALS.noPrize);
  return goals.reduce((rest, line) => {
    const was = draft.idsIn(line, 'rooms', 'room');
    const rooms = [...new Set(change(was))];
    if (rooms.length === 0) throw new Refusal(REFUSALS.lastWayOut);
    return rooms.join() === was.join() ? rest : setFields(rest, 'heist', line, { rooms: rooms.join(',') });
  }, files);
}

/** A room takes the place of the start, where that is the only way out, and is otherwise one more. */
export function setWayOut(files: WorldFiles, room: string, isWayOut: boolean): WorldFiles {
  const { start } = draftOf(files).world;
  return withWaysOut(files, (rooms) =>
    isWayOut ? [...(rooms.join() === start ? [] : rooms), room] : rooms.filter((each) => each !== room),
  );
}
