import { connectedRooms } from '../checker/exits';
import { withCount } from '../reader/directory';
import { type Column, listIn } from '../reader/tables/columns';
import { isText } from '../reader/tables/notes';
import type { WrittenRecord } from '../reader/tables/records';
import { COMPASS } from '../world/directions';
import type { WorldFiles } from '../world/files';
import type { Kind, Moment } from '../world/model';
import { type Draft, draftOf, FILE_OF, thingsOf } from './draft';
import { type Fixture, lineOfFixture } from './heist';
import { recordOf, recordsIn, removeRecords, setFields, type Values } from './records';
import { Refusal } from './refusal';
import { unlink, type Way } from './rooms';
import { whatIsLeftOf } from './rounds';
import { DEPENDENTS, lineInWords, REFUSALS } from './text';
import { moveThing } from './things';

/** The files without something, and without whatever would make no sense without it. */
export interface Removal {
  files: WorldFiles;
  /** What else goes or changes, in an author's words. */
  dependents: string[];
}

/** A line means the same without these, where an empty list of rooms, say, would mean every room. */
const MAY_BE_EMPTY = ['gives', 'contents', 'then'];

const isAList = ({ isList, name }: Column): boolean => isList === true || name === 'rooms' || name === 'then';
const wordsOf = ({ row }: WrittenRecord): string => row.cells.join('%');

function inWords(draft: Draft, line: WrittenRecord): string {
  const nameIn = (field: string, kind: Kind): string =>
    thingsOf(draft.world, kind).get(draft.idsIn(line, field, kind)[0] ?? '')?.name ?? '';
  return lineInWords(line, nameIn);
}

/** The line's fields without a thing, or null if the line must go with it. */
function without({ shape, field }: WrittenRecord, spellings: string[]): Values | null {
  const namesIt = (entry: string): boolean => {
    const { id } = withCount(entry);
    return spellings.some((written) => id === written || id.endsWith(` ${written}`));
  };
  const columns = shape.filter(
    (column) => (column.isList || !isText(column)) && listIn(field(column.name)).some(namesIt),
  );
  const values: Values = {};
  for (const column of columns) {
    const rest = listIn(field(column.name)).filter((entry) => !namesIt(entry));
    if (!isAList(column) || (rest.length === 0 && !MAY_BE_EMPTY.includes(column.name))) return null;
    values[column.name] = rest.join(',');
  }
  return columns.length > 0 ? values : null;
}

function linesWithErrors(files: WorldFiles): WrittenRecord[] {
  const errors = draftOf(files).read.problems.filter(
    ({ severity, file }) => severity === 'error' && file === files.files.heist?.name,
  );
  const lines = new Set(errors.map(({ line }) => line));
  return recordsIn(files, 'heist').filter(({ source }) => lines.has(source.line));
}

/** Follows an edit through: the reader says which lines it has broken, such as a lock with no door, and they go too. */
function followedThrough(before: WorldFiles, { files, dependents }: Removal): Removal {
  const wereBroken = new Set(linesWithErrors(before).map(wordsOf));
  const broken = linesWithErrors(files).filter((each) => !wereBroken.has(wordsOf(each)));
  const draft = draftOf(files);
  const roundIn = (line: WrittenRecord): string[] => draft.idsIn(line, 'route', 'room');
  const leftOf = (line: WrittenRecord): string[] => whatIsLeftOf(draft.world, roundIn(line));
  // A round is mended first, since other lines about its guard seem broken until it is.
  const cutShort = broken.find((line) => leftOf(line).length < roundIn(line).length);
  const line = cutShort ?? broken[0];
  if (!line) return { files, dependents: [...new Set(dependents)] };

  return followedThrough(before, {
    files: cutShort
      ? setFields(files, 'heist', line, { route: leftOf(line).join(',') })
      : removeRecords(files, 'heist', [line]),
    dependents: [...dependents, (cutShort ? DEPENDENTS.cutShort : DEPENDENTS.goes)(inWords(draft, line))],
  });
}

function withoutLinesAbout(files: WorldFiles, thing: Moment): Removal {
  const draft = draftOf(files);
  const removal: Removal = { files, dependents: [] };
  // From the foot of the file, so that the lines above keep their numbers.
  for (const line of recordsIn(files, 'heist').toReversed()) {
    const spellings = draft.spellings(line, thing);
    if (spellings.length === 0) continue;
    const values = without(line, spellings);
    removal.files = values
      ? setFields(removal.files, 'heist', line, values)
      : removeRecords(removal.files, 'heist', [line]);
    const isPartOfIt =
      { room: 'exit', character: 'guard' }[thing.split(':')[0] ?? ''] === line.field('kind').toLowerCase();
    const isCutShort = values !== null && 'route' in values;
    if (isCutShort) removal.dependents.unshift(DEPENDENTS.cutShort(inWords(draft, line)));
    else if (!isPartOfIt)
      removal.dependents.unshift((values ? DEPENDENTS.changes : DEPENDENTS.goes)(inWords(draft, line)));
  }
  return removal;
}

/** Shuts every door into a room, and takes out whatever is in it. */
function emptied(before: WorldFiles, removal: Removal, room: string): Removal {
  const draft = draftOf(before);
  let { files } = removal;
  const dependents = [...removal.dependents];
  for (const record of recordsIn(before, 'rooms')) {
    if (draft.spellings(record, `room:${room}`).length === 0) continue;
    const sides = COMPASS.filter((side) => draft.idsIn(record, side, 'room').includes(room));
    const closed = Object.fromEntries(sides.map((side) => [side, '-1']));
    if (sides.length > 0) files = setFields(files, 'rooms', recordOf(files, 'rooms', record.field('ID')), closed);
  }
  for (const kind of ['item', 'puzzle', 'character'] as const) {
    for (const record of recordsIn(before, FILE_OF[kind])) {
      const rooms = draft.idsIn(record, 'location', 'room');
      if (!rooms.includes(room)) continue;
      files = moveThing(files, kind, record.field('ID'), room, null);
      dependents.push(
        DEPENDENTS.displaced(
          record.field('name'),
          rooms.some((other) => other !== room),
        ),
      );
    }
  }
  return { files, dependents };
}

export function removeThing(before: WorldFiles, kind: Kind, id: string): Removal {
  if (kind === 'room' && draftOf(before).world.rooms.size < 2) throw new Refusal(REFUSALS.lastRoom);
  const unnamed = withoutLinesAbout(before, `${kind}:${id}`);
  const { files, dependents } = kind === 'room' ? emptied(before, unnamed, id) : unnamed;
  const file = FILE_OF[kind];
  return followedThrough(before, { files: removeRecords(files, file, [recordOf(files, file, id)]), dependents });
}

export const removeDoor = (files: WorldFiles, way: Way): Removal =>
  followedThrough(files, { files: unlink(files, way), dependents: [] });

/** From this room only, where its line names several. */
export function removeFixture(before: WorldFiles, fixture: Fixture): Removal {
  const line = lineOfFixture(before, fixture);
  const rooms = draftOf(before)
    .idsIn(line, 'rooms', 'room')
    .filter((room) => room !== fixture.room)
    .join(',');
  const files = rooms ? setFields(before, 'heist', line, { rooms }) : removeRecords(before, 'heist', [line]);
  return followedThrough(before, { files, dependents: [] });
}

/** Adds a word on the rooms that a removal leaves with no way in. */
export function withRoomsCutOff(before: WorldFiles, { files, dependents }: Removal): Removal {
  const { world } = draftOf(files);
  const [were, are] = [connectedRooms(draftOf(before).world), connectedRooms(world)];
  const names = [...world.rooms.values()].flatMap(({ id, name }) => (were.has(id) && !are.has(id) ? name : []));
  return { files, dependents: names.length > 0 ? [DEPENDENTS.cutOff(names), ...dependents] : dependents };
}
