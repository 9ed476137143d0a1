import { COMPASS } from '../world/directions';
import type { Character, Item, Puzzle, Room, Thing } from '../world/model';
import { type Problems, quoted } from '../world/problems';
import { Directory, withCount } from './directory';
import { LARGEST_CROWD } from './placements';
import { isNothing, isYes, listIn, messageIn, numberIn } from './tables/columns';
import type { Records } from './tables/records';
import type { Fields } from './tables/rows';

const thingIn = ({ field, source }: Fields): Thing => ({ id: field('ID'), name: field('name'), source });

export function readRooms(records: Records | null, problems: Problems): Directory<Room> {
  const rooms = new Directory<Room>('room', records, problems);
  const floors = new Map<string, string>();
  const entered = (records?.good ?? []).flatMap((record) => {
    const { field } = record;
    const floor = floors.get(field('floor').toLowerCase()) ?? field('floor');
    floors.set(floor.toLowerCase(), floor);
    // Not spread from `thingIn`: V8 builds so wide an object many times more slowly after a spread.
    const room: Room = {
      id: field('ID'),
      name: field('name'),
      source: record.source,
      floor,
      description: field('description'),
      checkpoint: isYes(field('checkpoint')),
      exits: {},
      items: [],
      puzzles: [],
      characters: [],
      details: [],
      locks: {},
      seals: [],
      oneWay: {},
      darkIf: [],
      isOutdoors: false,
      hidingPlaces: [],
    };
    return rooms.add(room) ? [{ room, record }] : [];
  });
  for (const { room, record } of entered) linkExits(room, record, rooms, problems);
  return rooms;
}

function linkExits(room: Room, { field }: Fields, rooms: Directory<Room>, problems: Problems): void {
  for (const direction of COMPASS) {
    const id = field(direction);
    if (isNothing(id) || (id === '0' && !rooms.knows(id))) continue;
    const exit = `The ${direction} exit of ${room.id}, ${quoted(id)},`;
    if (rooms.knows(id)) {
      const to = rooms.find(id, room.source);
      if (to) room.exits[direction] = to.id;
    } else if (/^-\d+$/.test(id)) {
      problems.error(
        room.source,
        `${exit} could be a room or no exit. Remove the minus sign for room ${id.slice(1)}, or write -1 for no exit.`,
      );
    } else {
      problems.warn(
        room.source,
        `${exit} leads to no room, so it is closed. Correct the ID, add the room, or write -1.`,
      );
    }
  }
}

/** A location that is no room at all means "not placed", which the checker looks into; one bad entry in a list is a slip. */
function placesOf(
  { field, source }: Fields,
  rooms: Directory<Room>,
  problems: Problems,
): { room: Room; count: number }[] {
  const entries = listIn(field('location')).map(withCount);
  return entries.flatMap(({ id, count }) => {
    if (entries.length > 1 && !rooms.knows(id)) {
      problems.warn(
        source,
        `There is no room ${quoted(id)}, so ${field('name')} is not placed there. Correct the ID, or take it out of the list.`,
      );
    }
    const room = rooms.find(id, source);
    return room ? [{ room, count }] : [];
  });
}

export function readItems(records: Records | null, rooms: Directory<Room>, problems: Problems): Directory<Item> {
  const items = new Directory<Item>('item', records, problems);
  for (const record of records?.good ?? []) {
    const { field } = record;
    const type = field('type').toLowerCase();
    const item: Item = {
      ...thingIn(record),
      description: field('description'),
      type: type === 'weapon' || type === 'consumable' ? type : 'useable',
      value: numberIn(field('value')),
      maxStack: numberIn(field('maxStack'), 1),
      loot: 0,
      fixed: null,
      wearable: false,
      light: null,
      container: null,
    };
    if (!items.add(item)) continue;
    for (const { room, count } of placesOf(record, rooms, problems)) {
      const last = room.items.at(-1);
      if (last?.item === item.id) last.count += count;
      else room.items.push({ item: item.id, count });
    }
  }
  return items;
}

export function readPuzzles(records: Records | null, rooms: Directory<Room>, problems: Problems): Directory<Puzzle> {
  const puzzles = new Directory<Puzzle>('puzzle', records, problems);
  for (const record of records?.good ?? []) {
    const { field } = record;
    const puzzle: Puzzle = {
      ...thingIn(record),
      question: field('description'),
      answers: [field('answer')],
      passed: messageIn(field('pass message')),
      failed: messageIn(field('fail message')),
      attempts: numberIn(field('attempts')),
      hints: [],
      needs: null,
      patient: false,
    };
    if (!puzzles.add(puzzle)) continue;
    for (const { room } of placesOf(record, rooms, problems)) room.puzzles.push(puzzle);
  }
  return puzzles;
}

export function readCharacters(
  records: Records | null,
  rooms: Directory<Room>,
  problems: Problems,
): Directory<Character> {
  const characters = new Directory<Character>('character', records, problems);
  for (const record of records?.good ?? []) {
    const { field, source } = record;
    const character: Character = {
      ...thingIn(record),
      type: field('type').toLowerCase() === 'npc' ? 'npc' : 'monster',
      present: messageIn(field('present message')),
      spawns: messageIn(field('spawn message')),
      dies: messageIn(field('death message')),
      kills: messageIn(field('victory message')),
      damage: numberIn(field('damage')),
      health: numberIn(field('health')),
      bars: false,
      talk: [],
      trades: [],
      topics: [],
    };
    if (character.type === 'monster' && character.health === 0) {
      problems.error(source, `The monster ${character.name} has no health. Give it 1 or more, or make it an NPC.`);
    }
    if (!characters.add(character)) continue;
    for (const { room, count } of placesOf(record, rooms, problems)) {
      if (count > LARGEST_CROWD)
        problems.error(source, `${count} is too many for one room. Place ${LARGEST_CROWD} or fewer.`);
      else room.characters.push(...Array<Character>(count).fill(character));
    }
  }
  return characters;
}
