import { at } from '../../../core/lists';
import { stackName } from '../narrator/naming';
import { holds } from '../rules/conditions';
import { patrolOf } from '../rules/guards/patrols';
import { exitViews, isDark } from '../rules/sight';
import type { Situation } from '../rules/state';
import { type Direction, OPPOSITE, type Room } from '../world/model';
import { get, waysBack } from '../world/queries';
import type { ChartDoor, ChartFloor, ChartGuard, ChartRoom } from './chart-schema';
import { layoutOf, type Place, STEPS } from './layout';

type IsKnown = (room: Room) => boolean;

const MOST_LISTED = 20;

function doorsOf(now: Situation, room: Room, isKnown: IsKnown): ChartDoor[] {
  const { world } = now;
  const layout = layoutOf(world);
  const from = get(layout, room.id);
  return exitViews(now, room).flatMap(({ direction, barrier, stairs, oneWay }) => {
    const to = get(world.rooms, room.exits[direction] ?? '');
    const place = get(layout, to.id);
    const isNextDoor = place.x === from.x + STEPS[direction].x && place.y === from.y + STEPS[direction].y;
    const back = OPPOSITE[direction];
    // A door that both rooms know alike is drawn once.
    const isTwin =
      !stairs && isNextDoor && isKnown(to) && to.exits[back] === room.id && now.isOpen(to, back) === !barrier;
    if (isTwin && /^(north|west)/.test(direction)) return [];
    const provedOneWay = isKnown(to) && waysBack(world, room, to.id).length === 0;
    return [
      { direction, barrier, stairs, oneWay: oneWay || provedOneWay, passage: stairs || isNextDoor ? null : place },
    ];
  });
}

function contentsOf(now: Situation, room: Room): Pick<ChartRoom, 'contents' | 'unlisted'> {
  const { world } = now;
  const all = [
    ...now.foesIn(room).map(({ id }) => `! ${get(world.characters, id).name}`),
    ...room.puzzles.filter(({ id }) => !now.has(`puzzle:${id}`)).map(({ name }) => `? ${name}`),
    ...(isDark(now, room) ? [] : now.itemsIn(room)).map((stack) => stackName(world, stack)),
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
    isDark: known && isDark(now, room),
    checkpoint: known && room.checkpoint,
    ...(known ? contentsOf(now, room) : { contents: [], unlisted: 0 }),
    doors: known ? doorsOf(now, room, isKnown) : [],
  };
}

/** All that play can change in how a room, or a door into it, is charted. It is far quicker to find than the chart. */
export function factsOf(now: Situation, room: Room): string {
  if (!now.has(`room:${room.id}`)) return '';
  const { contents, unlisted } = contentsOf(now, room);
  const barriers = (Object.keys(room.exits) as Direction[]).map((way) =>
    now.isSealed(room, way) ? 'sealed' : now.isLocked(room, way) ? 'locked' : '',
  );
  return `${isDark(now, room)} ${barriers} ${unlisted} ${contents.join('\n')}`;
}

function guardsOn(now: Situation, floor: string, knowsAll: boolean): ChartGuard[] {
  const { world } = now;
  const placeOf = (room: string): Place => get(layoutOf(world), room);
  const isHere = (room: string): boolean => world.rooms.get(room)?.floor === floor;
  return world.guards.flatMap((guard, number) => {
    const { id, route, onDutyIf } = guard;
    if (!knowsAll && (now.has(`character:${id}`) || !holds(now, onDutyIf))) return [];
    const { knownRooms, lastKnown: last } = patrolOf(now, guard);
    const known = [...new Set(route)].filter((room) => isHere(room) && (knowsAll || knownRooms.includes(room)));
    const stops = known.map((room) => ({
      ...placeOf(room),
      beats: route.flatMap((each, beat) => (each === room ? beat + 1 : [])),
    }));
    const legs = route.flatMap((from, beat): [Place, Place][] => {
      const to = at(route, (beat + 1) % route.length);
      return from !== to && known.includes(from) && known.includes(to) ? [[placeOf(from), placeOf(to)]] : [];
    });
    const lastKnown =
      last && isHere(last.room)
        ? { ...placeOf(last.room), how: last.how, turnsAgo: now.state.clock - last.clock }
        : null;
    return stops.length > 0 || lastKnown
      ? [{ name: get(world.characters, id).name, number, stops, legs, lastKnown }]
      : [];
  });
}

/** A player's chart knows the visited rooms and what has been learnt of the guards; an author's knows everything. */
export function chartFloors(
  now: Situation,
  reader: 'player' | 'author' = 'player',
  rooms: Iterable<Room> = now.world.rooms.values(),
): ChartFloor[] {
  const isKnown: IsKnown = ({ id }) => reader === 'author' || now.has(`room:${id}`);
  const floors = new Map(
    [...now.world.floors].map(([id, name]) => [
      id,
      { id, name, rooms: [] as ChartRoom[], guards: guardsOn(now, id, reader === 'author') },
    ]),
  );
  for (const room of rooms) get(floors, room.floor).rooms.push(chartRoom(now, room, isKnown));
  return [...floors.values()];
}
