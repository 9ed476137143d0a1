import { listIn } from '../reader/tables/columns';
import type { WrittenRecord } from '../reader/tables/records';
import type { WorldFiles } from '../world/files';
import { asKept } from './cells';
import { draftOf } from './draft';
import { addRecord, linesCalled, recordsIn, removeRecords, setFields, type Values } from './records';
import { Refusal } from './refusal';
import { FIRST_WORDS, REFUSALS } from './text';

/** Makes some lines into one that holds this, or into none if it is empty. `about` is the rest of a new line. */
export function setLine(
  files: WorldFiles,
  lines: WrittenRecord[],
  about: Values,
  field: string,
  typed: string,
): WorldFiles {
  const [first, ...others] = lines;
  if (asKept(typed) === '') return removeRecords(files, 'heist', lines);
  if (!first) return addRecord(files, 'heist', { ...about, [field]: typed });
  return setFields(removeRecords(files, 'heist', others), 'heist', first, { [field]: typed });
}

const WORDS_IN = { title: 'text', author: 'name', intro: 'text', start: 'room', music: 'piece' };

/** Something that a heist has one of. */
export const setAbout = (files: WorldFiles, kind: keyof typeof WORDS_IN, typed: string): WorldFiles =>
  setLine(files, linesCalled(files, kind), { kind }, WORDS_IN[kind], typed);

export function nameFloor(files: WorldFiles, floor: string, name: string): WorldFiles {
  const lines = linesCalled(files, 'floor').filter(({ field }) => field('floor').toLowerCase() === floor.toLowerCase());
  return setLine(files, lines, { kind: 'floor', floor }, 'name', name);
}

export function setTalk(files: WorldFiles, person: string, text: string): WorldFiles {
  const lines = linesCalled(files, 'talk').filter((line) =>
    draftOf(files).idsIn(line, 'NPC', 'character').includes(person),
  );
  return setLine(files, lines, { kind: 'talk', NPC: person }, 'text', text);
}

export function setLoot(files: WorldFiles, item: string, score: number): WorldFiles {
  const lines = linesCalled(files, 'loot').filter((line) => draftOf(files).idsIn(line, 'item', 'item').includes(item));
  return setLine(files, lines, { kind: 'loot', item }, 'score', score === 0 ? '' : String(score));
}

/** A hiding place or a piece of scenery, by its place among those of its room. */
export interface Fixture {
  type: 'hide' | 'detail';
  room: string;
  place: number;
}

function fixturesIn(files: WorldFiles, type: Fixture['type'], room: string): WrittenRecord[] {
  const kinds = type === 'hide' ? ['hide'] : ['detail', 'clue'];
  return recordsIn(files, 'heist')
    .filter(({ field }) => kinds.includes(field('kind').toLowerCase()))
    .flatMap((line) =>
      draftOf(files)
        .idsIn(line, 'rooms', 'room')
        .flatMap((each) => (each === room ? line : [])),
    );
}

export function lineOfFixture(files: WorldFiles, { type, room, place }: Fixture): WrittenRecord {
  const line = fixturesIn(files, type, room)[place];
  if (!line) throw new Refusal(REFUSALS.gone);
  return line;
}

export function addFixture(
  files: WorldFiles,
  type: Fixture['type'],
  room: string,
): { files: WorldFiles; fixture: Fixture } {
  const taken = fixturesIn(files, type, room).flatMap(({ field }) => listIn(field('names')));
  const words = FIRST_WORDS[type].find(({ names }) => !taken.includes(names)) ?? FIRST_WORDS[type][0];
  const added = addRecord(files, 'heist', { kind: type, rooms: room, ...words });
  const place = fixturesIn(added, type, room).indexOf(linesCalled(added, type).at(-1) as WrittenRecord);
  return { files: added, fixture: { type, room, place } };
}

export const setFixture = (files: WorldFiles, fixture: Fixture, values: Values): WorldFiles =>
  setFields(files, 'heist', lineOfFixture(files, fixture), values);
