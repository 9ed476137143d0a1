import { FILE_NAMES, type FileKind, type WorldFiles } from './files';
import { type Directories, HeistLine } from './heist-links';
import { HEIST_LAYOUT, RECORD_KINDS } from './heist-records';
import { CHARACTER_LAYOUT, ITEM_LAYOUT, PUZZLE_LAYOUT, ROOM_LAYOUT } from './layouts';
import type { World } from './model';
import { inReadingOrder, type Problem, Problems } from './problems';
import { readCharacters, readItems, readPuzzles, readRooms } from './read-things';
import { type FileLayout, type Records, readRecords } from './records';
import { slotsFilled } from './stock';

export interface ReadWorld {
  /** Everything that could be read. With errors it may be drawn, but not played. */
  world: World;
  playable: boolean;
  problems: Problem[];
}

const PACK_SLOTS = 8;

/** Basements ("B2", "B1") come below the ground floor ("G"), and that below the numbered ones. */
function heightOf(floor: string): number {
  const number = Number(/-?\d+/.exec(floor)?.[0] ?? 0);
  return /^b/i.test(floor) ? -Math.max(1, Math.abs(number)) : number;
}

function plainWorld({ rooms, items, puzzles, characters }: Directories): World {
  const floors = [...new Set([...rooms.things.values()].map(({ floor }) => floor))].sort(
    (a, b) => heightOf(a) - heightOf(b),
  );
  const lastPuzzle = [...puzzles.things.keys()].at(-1);
  return {
    title: null,
    intro: [],
    rooms: rooms.things,
    items: items.things,
    puzzles: puzzles.things,
    characters: characters.things,
    floors: new Map(floors.map((floor) => [floor, floor.replace(/^f?(\d+)$/i, 'Floor $1')])),
    start: rooms.things.keys().next().value ?? '',
    kit: [],
    packSize: PACK_SLOTS,
    goal: lastPuzzle === undefined ? { type: 'explore' } : { type: 'puzzle', puzzle: lastPuzzle },
    endings: [],
    scenes: new Map(),
    noises: new Map(),
    spawns: [],
  };
}

function addHeist(world: World, records: Records, directories: Directories, problems: Problems): void {
  const lines = new Map<string, HeistLine>();
  for (const record of records.good) {
    const line = new HeistLine(record, directories, problems);
    const name = line.field('kind').toLowerCase();
    const earlier = RECORD_KINDS[name]?.once && lines.get(name);
    if (earlier) line.refuse(`Line ${earlier.source.line} already sets the ${name}. Remove one of the two.`);
    else RECORD_KINDS[name]?.apply(line, world);
    lines.set(name, line);
  }
  if (slotsFilled(world, world.kit) > world.packSize) {
    lines
      .get('kit')
      ?.refuse(`The kit does not fit in a pack of ${world.packSize} slots. Make it smaller, or the pack larger.`);
  }
}

/** Never throws: whatever the files hold, the result is a world or located problems. */
export function readWorld({ files, failures }: WorldFiles): ReadWorld {
  const problems = new Problems();
  for (const { file, message } of failures) problems.error({ file, line: 1 }, message);
  const recordsOf = (kind: FileKind, layout: FileLayout): Records | null => {
    const file = files[kind];
    if (file) return readRecords(file, layout, problems);
    return failures.length > 0 ? null : { good: [], brokenIds: [] };
  };

  const roomRecords = recordsOf('rooms', ROOM_LAYOUT);
  const noRooms = roomRecords?.good.length === 0 && roomRecords.brokenIds.length === 0;
  if (noRooms) {
    const cause = files.rooms ? 'The file has no rooms.' : 'The folder has no Room.txt.';
    problems.error(
      { file: files.rooms?.name ?? FILE_NAMES.rooms, line: 1 },
      `${cause} A world needs a line in it such as ${ROOM_LAYOUT.example}.`,
    );
  }
  const rooms = readRooms(noRooms ? null : roomRecords, problems);
  const directories = {
    rooms,
    items: readItems(recordsOf('items', ITEM_LAYOUT), rooms, problems),
    puzzles: readPuzzles(recordsOf('puzzles', PUZZLE_LAYOUT), rooms, problems),
    characters: readCharacters(recordsOf('characters', CHARACTER_LAYOUT), rooms, problems),
  };

  const world = plainWorld(directories);
  const heist = recordsOf('heist', HEIST_LAYOUT);
  if (heist && world.rooms.size > 0) addHeist(world, heist, directories, problems);
  return { world, playable: !problems.anyError, problems: inReadingOrder(problems.all) };
}
