import { addTo, at } from '../../../core/lists';
import { stackName } from '../narrator/naming';
import { holds } from '../rules/conditions';
import { patrolOf, roundOf } from '../rules/guards/patrols';
import { knowsRound } from '../rules/guards/whereabouts';
import { exitViews, isDark } from '../rules/sight';
import type { Situation } from '../rules/state';
import { type Direction, OPPOSITE } from '../world/directions';
import type { Room, Stack } from '../world/model';
import { get, waysBack } from '../world/queries';
import type { ChartDoor, ChartFloor, ChartRoom, ChartRound } from './chart-schema';
import { layoutOf, type Place, STEPS } from './layout';

type IsKnown = (room: Room) => boolean;

const MOST_LISTED = 20;

const firmnessOf = (now: Situation, room: Room, direction: Direction): number =>
  now.isSealed(room, direction) ? 2 : Number(now.isLocked(room, direction));

function doorsOf(now: Situation, room: Room, isKnown: IsKnown): ChartDoor[] {
  const { world } = now;
  const layout = layoutOf(world);
  const from = get(layout, room.id);
  return exitViews(now, room).flatMap(({ direction, barrier, stairs, oneWay }) => {
    const to = get(world.rooms, room.exits[direction] ?? '');
    const place = get(layout, to.id);
    const isNextDoor = place.x === from.x + STEPS[direction].x && place.y === from.y + STEPS[direction].y;
    const back = OPPOSITE[direction];
    // A door between two known rooms is drawn once: from the side on which it is the more firmly shut, if they differ.
    if (!stairs && isNextDoor && isKnown(to) && to.exits[back] === room.id) {
      const firmer = firmnessOf(now, room, direction) - firmnessOf(now, to, back);
      if (firmer < 0 || (firmer === 0 && /^(north|west)/.test(direction))) return [];
    }
    const provedOneWay = isKnown(to) && waysBack(world, room, to.id).length === 0;
    return [
      { direction, barrier, stairs, oneWay: oneWay || provedOneWay, passage: stairs || isNextDoor ? null : place },
    ];
  });
}

function contentsOf(now: Situation, room: Room): Pick<ChartRoom, 'contents' | 'unlisted'> {
  const { world } = now;
  const isWanted = ({ item }: Stack): boolean =>
    get(world.items, item).loot > 0 || world.goals.some((goal) => goal.type === 'escape' && goal.item === item);
  const lying = isDark(now, room) && !world.isCased ? [] : now.itemsIn(room);
  const all = [
    // A guard has a piece of his own.
    ...now
      .foesIn(room)
      .filter(({ id }) => !world.guards.some((guard) => guard.id === id))
      .map(({ id }) => `! ${get(world.characters, id).name}`),
    ...room.puzzles.filter(({ id }) => !now.has(`puzzle:${id}`)).map(({ name }) => `? ${name}`),
    ...lying.filter(isWanted).map((stack) => `◆ ${stackName(world, stack)}`),
    ...lying.filter((stack) => !isWanted(stack)).map((stack) => stackName(world, stack)),
  ];
  return { contents: all.slice(0, MOST_LISTED), unlisted: Math.max(0, all.length - MOST_LISTED) };
}

function chartRoom(now: Situation, room: Room, isKnown: IsKnown): ChartRoom {
  const { x, y } = get(layoutOf(now.world), room.id);
  const known = isKnown(room);
  return {
    x,
    y,
    id: room.id,
    name: known ? room.name : null,
    canHide: known && room.hidingPlaces.length > 0,
    isWayOut:
      now.world.isCased && now.world.goals.some((goal) => goal.type === 'escape' && goal.rooms.includes(room.id)),
    isDark: known && isDark(now, room),
    checkpoint: known && room.checkpoint,
    ...(known ? contentsOf(now, room) : { contents: [], unlisted: 0 }),
    doors: known ? doorsOf(now, room, isKnown) : [],
  };
}

/** All that play can change in how a room, or a door into it, is charted. It is far quicker to find than the chart. */
export function factsOf(now: Situation, room: Room): string {
  if (!now.knows(room.id)) return '';
  const { contents, unlisted } = contentsOf(now, room);
  const barriers = (Object.keys(room.exits) as Direction[]).map((way) =>
    now.isSealed(room, way) ? 'sealed' : now.isLocked(room, way) ? 'locked' : '',
  );
  return `${isDark(now, room)} ${barriers} ${unlisted} ${contents.join('\n')}`;
}

function longestStay(round: string[], room: string): number {
  if (round.every((each) => each === room)) return 1;
  let [longest, stay] = [1, 0];
  // Twice round, since a stay may run over the end.
  for (const each of [...round, ...round]) {
    stay = each === room ? stay + 1 : 0;
    longest = Math.max(longest, stay);
  }
  return longest;
}

function roundsByFloor(now: Situation, knowsAll: boolean): Map<string, ChartRound[]> {
  const { world } = now;
  const placeOf = (room: string): Place => get(layoutOf(world), room);
  const floorOf = (room: string): string | undefined => world.rooms.get(room)?.floor;
  const rounds = new Map<string, ChartRound[]>();
  for (const [number, guard] of world.guards.entries()) {
    if (!knowsAll && (now.has(`character:${guard.id}`) || !holds(now, guard.onDutyIf))) continue;
    const [round, isWhole] = [roundOf(now, guard), knowsAll || knowsRound(now, guard)];
    const { knownRooms } = patrolOf(now, guard);
    const known = [...new Set(round)].filter((room) => isWhole || knownRooms.includes(room));
    for (const floor of new Set(known.flatMap((room) => floorOf(room) ?? []))) {
      const rooms = new Set(known.filter((room) => floorOf(room) === floor));
      const stops = [...rooms].map((room) => ({ ...placeOf(room), stay: isWhole ? longestStay(round, room) : 1 }));
      const legs = round.flatMap((from, beat): [Place, Place][] => {
        const to = at(round, (beat + 1) % round.length);
        return from !== to && rooms.has(from) && rooms.has(to) ? [[placeOf(from), placeOf(to)]] : [];
      });
      addTo(rounds, floor, { name: get(world.characters, guard.id).name, number, stops, legs });
    }
  }
  return rounds;
}

/** A player's chart has the known rooms and what has been learnt of the guards; an author's knows everything. */
export function chartFloors(
  now: Situation,
  reader: 'player' | 'author' = 'player',
  rooms: Iterable<Room> = now.world.rooms.values(),
): ChartFloor[] {
  const isKnown: IsKnown = ({ id }) => reader === 'author' || now.knows(id);
  const rounds = roundsByFloor(now, reader === 'author');
  const floors = new Map(
    [...now.world.floors].map(([id, name]) => [
      id,
      { id, name, rooms: [] as ChartRoom[], rounds: rounds.get(id) ?? [] },
    ]),
  );
  for (const room of rooms) get(floors, room.floor).rooms.push(chartRoom(now, room, isKnown));
  return [...floors.values()];
}
