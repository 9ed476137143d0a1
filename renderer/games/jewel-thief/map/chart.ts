import { exitViews, stackName } from '../rules/describe';
import type { Situation } from '../rules/state';
import { get, OPPOSITE, type Room, waysBack } from '../world/model';
import type { ChartDoor, ChartFloor, ChartRoom } from './chart-schema';
import { layoutOf, STEPS } from './layout';

type IsKnown = (room: Room) => boolean;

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
    if (isTwin && (direction === 'north' || direction === 'west')) return [];
    const provedOneWay = isKnown(to) && waysBack(world, room, to.id).length === 0;
    return [
      { direction, barrier, stairs, oneWay: oneWay || provedOneWay, passage: stairs || isNextDoor ? null : place },
    ];
  });
}

function chartRoom(now: Situation, room: Room, isKnown: IsKnown): ChartRoom {
  const { world } = now;
  const outline = { ...get(layoutOf(world), room.id), id: room.id };
  if (!isKnown(room)) return { ...outline, name: null, checkpoint: false, contents: [], doors: [] };
  const contents = [
    ...now.foesIn(room).map(({ id }) => `! ${get(world.characters, id).name}`),
    ...room.puzzles.filter(({ id }) => !now.has(`puzzle:${id}`)).map(({ name }) => `? ${name}`),
    ...now.itemsIn(room).map((stack) => stackName(world, stack)),
  ];
  return { ...outline, name: room.name, checkpoint: room.checkpoint, contents, doors: doorsOf(now, room, isKnown) };
}

/** A player's chart knows the visited rooms; an author's knows them all. */
export function chartFloors(now: Situation, isKnown: IsKnown = ({ id }) => now.has(`room:${id}`)): ChartFloor[] {
  const floors = new Map([...now.world.floors].map(([id, name]) => [id, { id, name, rooms: [] as ChartRoom[] }]));
  for (const room of now.world.rooms.values()) get(floors, room.floor).rooms.push(chartRoom(now, room, isKnown));
  return [...floors.values()];
}
