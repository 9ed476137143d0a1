import { addTo } from '../../../core/lists';
import { FILE_NAMES, type FileKind, type WorldFile, type WorldFiles } from '../world/files';
import { heightOf } from '../world/floors';
import type { Goal, World } from '../world/model';
import { clueTitle } from '../world/model';
import { inReadingOrder, type Problem, Problems } from '../world/problems';
import { scriptsOf } from '../world/queries';
import { merged, slotsFilled } from '../world/stock';
import type { Mention } from './directory';
import { type Directories, HeistLine, type Names } from './heist/heist-links';
import { HEIST_LAYOUT, RECORD_KINDS } from './heist/heist-records';
import { flagsSetBy } from './heist/read-script';
import type { RecordKind } from './heist/record-kind';
import { CHARACTER_LAYOUT, ITEM_LAYOUT, PUZZLE_LAYOUT, ROOM_LAYOUT } from './layouts';
import { placesTooMuch } from './placements';
import { readCharacters, readItems, readPuzzles, readRooms } from './read-things';
import { type Records, readRecords } from './tables/records';
import type { FileLayout } from './tables/rows';

export interface ReadWorld {
  /** Everything that could be read. With errors it may be drawn, but not played. */
  world: World;
  playable: boolean;
  problems: Problem[];
  /** The names of the files that it was read from. */
  filesRead: string[];
}

export const LAYOUTS: Record<FileKind, FileLayout> = {
  rooms: ROOM_LAYOUT,
  items: ITEM_LAYOUT,
  puzzles: PUZZLE_LAYOUT,
  characters: CHARACTER_LAYOUT,
  heist: HEIST_LAYOUT,
};
const PACK_SLOTS = 8;
const ALL_REFUSED = { items: null, puzzles: null, characters: null, heist: null };

function plainWorld({ rooms, items, puzzles, characters }: Directories): World {
  const floors = [...new Set([...rooms.things.values()].map(({ floor }) => floor))].sort(
    (a, b) => (heightOf(a) ?? 0) - (heightOf(b) ?? 0),
  );
  return {
    title: null,
    author: null,
    intro: [],
    rooms: rooms.things,
    items: items.things,
    puzzles: puzzles.things,
    characters: characters.things,
    floors: new Map(floors.map((floor) => [floor, floor.replace(/^f?(\d+)$/i, 'Floor $1')])),
    start: rooms.things.keys().next().value ?? '',
    kit: [],
    packSize: PACK_SLOTS,
    goals: [],
    endings: [],
    challenges: [],
    advice: [],
    music: null,
    atmospheres: [],
    choices: new Map(),
    scenes: new Map(),
    noises: new Map(),
    spawns: [],
    responses: new Map(),
    events: [],
    timers: new Map(),
    guards: [],
    captures: [],
    isCased: false,
    descriptions: new Map(),
    aliases: new Map(),
  };
}

/** For a world that names no goal. */
function plainGoals(world: World): Goal[] {
  if (scriptsOf(world).some(({ effects }) => effects.some(({ type }) => type === 'win'))) return [];
  const lastPuzzle = [...world.puzzles.keys()].at(-1);
  return [lastPuzzle === undefined ? { type: 'explore' } : { type: 'puzzle', puzzle: lastPuzzle }];
}

function nameTheScenery(world: World, { scenery }: Names): void {
  for (const room of world.rooms.values()) {
    for (const { names, isClue } of room.details) {
      for (const name of names) addTo(scenery, name.toLowerCase(), ...(isClue ? [clueTitle(room.name, names)] : []));
    }
  }
}

type Stage = 'early' | 'usual' | 'late';
const stageOf = ({ early, late }: RecordKind): Stage => (early ? 'early' : late ? 'late' : 'usual');

function addHeist(world: World, records: Records, directories: Directories, problems: Problems): void {
  const names: Names = {
    flags: new Set(records.good.flatMap(({ field }) => flagsSetBy(field('then')))),
    scenery: new Map(),
    floors: new Map([...world.floors.keys()].map((floor) => [floor.toLowerCase(), floor])),
    placed: new Set([...world.rooms.values()].flatMap(({ characters }) => characters)),
    claimed: new Set(),
  };
  const lines = new Map<string, HeistLine>();
  const applyAll = (stage: Stage): void => {
    for (const record of records.good) {
      const name = record.field('kind').toLowerCase();
      const kind = RECORD_KINDS[name];
      if (!kind || stageOf(kind) !== stage) continue;
      const line = new HeistLine(record, directories, names, problems);
      const earlier = kind.once && lines.get(name);
      if (earlier) line.refuse(`Line ${earlier.source.line} already sets the ${name}. Remove one of the two.`);
      else kind.apply(line, world);
      lines.set(name, line);
    }
  };
  applyAll('early');
  nameTheScenery(world, names);
  applyAll('usual');
  applyAll('late');
  world.kit = merged(world.kit);
  if (slotsFilled(world, world.kit) > world.packSize) {
    lines
      .get('kit')
      ?.refuse(`The kit does not fit in a pack of ${world.packSize} slots. Make it smaller, or the pack larger.`);
  }
}

/** Such a file is not read, since it may as well be a draft or an old copy. */
function warnOfUnreadRecords({ files, otherTexts = [] }: WorldFiles, problems: Problems): void {
  for (const file of otherTexts) {
    const kind = (Object.keys(LAYOUTS) as FileKind[]).find((each) => {
      const records = readRecords(file, LAYOUTS[each], new Problems());
      // The sample may end part of the way through a line.
      return records && records.good.length >= Math.max(1, records.brokenIds.length);
    });
    if (!kind) continue;
    const mend = files[kind] ? `move them into ${files[kind].name}` : `rename it ${FILE_NAMES[kind]}`;
    problems.warn({ file: file.name, line: 1 }, `This file holds records, but is not read. To use them, ${mend}.`);
  }
}

/** What the editor adds to a reading. */
interface Editor {
  /** Stands in for `readRecords`. */
  reread(file: WorldFile, layout: FileLayout, problems: Problems): Records | null;
  /** Is told of each ID that is looked up. */
  note(mention: Mention): void;
}

/** Never throws: whatever the files hold, the result is a world or located problems. */
export function readWorld(found: WorldFiles, editor?: Editor): ReadWorld {
  const { files, failures, passedOver = [] } = found;
  const problems = new Problems();
  for (const { file, message } of failures) problems.error({ file, line: 1 }, message);
  for (const { file, message } of passedOver) problems.warn({ file, line: 1 }, message);
  warnOfUnreadRecords(found, problems);
  const recordsOf = (kind: FileKind): Records | null => {
    const file = files[kind];
    if (file) return (editor?.reread ?? readRecords)(file, LAYOUTS[kind], problems);
    return failures.length > 0 ? null : { good: [], brokenIds: [] };
  };

  const roomRecords = recordsOf('rooms');
  const noRooms = roomRecords?.good.length === 0 && roomRecords.brokenIds.length === 0;
  if (noRooms) {
    const cause = files.rooms ? 'The file has no rooms.' : 'The folder has no Room.txt.';
    problems.error(
      { file: files.rooms?.name ?? FILE_NAMES.rooms, line: 1 },
      `${cause} A world needs a line in it such as ${ROOM_LAYOUT.example}.`,
    );
  }
  const rooms = readRooms(noRooms ? null : roomRecords, problems);
  const listed = {
    items: recordsOf('items'),
    puzzles: recordsOf('puzzles'),
    characters: recordsOf('characters'),
    heist: recordsOf('heist'),
  };
  const { items, puzzles, characters, heist } = placesTooMuch(listed, problems) ? ALL_REFUSED : listed;
  const directories = {
    rooms,
    items: readItems(items, rooms, problems),
    puzzles: readPuzzles(puzzles, rooms, problems),
    characters: readCharacters(characters, rooms, problems),
  };

  const world = plainWorld(directories);
  if (heist && world.rooms.size > 0) addHeist(world, heist, directories, problems);
  if (world.goals.length === 0) world.goals = plainGoals(world);
  if (editor) for (const { mentions } of Object.values(directories)) mentions.forEach(editor.note);
  const filesRead = Object.values(files).map(({ name }) => name);
  const read = { world, playable: !problems.anyError, problems: inReadingOrder(problems.all), filesRead };
  return withoutBrokenNearMisses(found, read) ?? read;
}

/**
 * An items.txt beside Room.txt may be the author's jottings, so its errors must not stop a world that plays without it.
 * Null if there is no such file, or the world does not.
 */
function withoutBrokenNearMisses(found: WorldFiles, { problems }: ReadWorld): ReadWorld | null {
  if (found.files.rooms?.isNearMiss) return null;
  const nearMisses = Object.values(found.files).flatMap(({ name, isNearMiss }) => (isNearMiss ? [name] : []));
  const errors = problems.filter(({ file, severity }) => severity === 'error' && nearMisses.includes(file));
  if (errors.length === 0) return null;

  const broken = new Set(errors.map(({ file }) => file));
  const files = Object.fromEntries(Object.entries(found.files).filter(([, { name }]) => !broken.has(name)));
  const rest = readWorld({ ...found, files });
  const warnings = errors.map(
    (error): Problem => ({
      ...error,
      severity: 'warning',
      message: `${error.message} Until then, this file is left out.`,
    }),
  );
  return rest.playable ? { ...rest, problems: inReadingOrder([...rest.problems, ...warnings]) } : null;
}
