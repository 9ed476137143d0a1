import { addTo } from '../../../core/lists';
import { layoutOf, type Place, STEPS } from '../map/layout';
import type { Room, World } from '../world/model';
import { exitsOf, get } from '../world/queries';

export type Places = ReadonlyMap<string, Place>;

const squareOf = (floor: string, { x, y }: Place): string => `${x},${y},${floor}`;

/** Each room's neighbours, whichever way the exit runs. */
function neighboursIn({ rooms }: World): Map<Room, Room[]> {
  const neighbours = new Map<Room, Room[]>();
  for (const room of rooms.values()) {
    for (const [, id] of exitsOf(room)) {
      addTo(neighbours, room, get(rooms, id));
      addTo(neighbours, get(rooms, id), room);
    }
  }
  return neighbours;
}

/** Where a room with no place yet would stand, if it is at the end of stairs from one that has. */
function byItsStairs(room: Room, placed: Places): Place | undefined {
  return exitsOf(room).flatMap(([direction, id]) => {
    const [other, step] = [
      placed.get(id),
      direction === 'up' || direction === 'down' ? { x: 0, y: 0 } : STEPS[direction],
    ];
    return other ? { x: other.x - step.x, y: other.y - step.y } : [];
  })[0];
}

/**
 * The map's layout, with each wing moved to where it stood before the edit. The files hold no positions, so a room added
 * to the north, or a door walled up, would otherwise send rooms flying under the author's hand.
 */
export function placesAfter(before: Places, world: World): Places {
  const [layout, neighbours] = [layoutOf(world), neighboursIn(world)];
  const places = new Map<string, Place>();
  const taken = new Set<string>();
  const rooms = [...world.rooms.values()];
  for (const first of [...rooms.filter(({ id }) => before.has(id)), ...rooms]) {
    if (places.has(first.id)) continue;
    const wing = new Set([first]);
    for (const room of wing)
      for (const next of neighbours.get(room) ?? []) if (next.floor === first.floor) wing.add(next);

    const shifts = [...wing].flatMap((room) => {
      const [wanted, laid] = [before.get(room.id) ?? byItsStairs(room, places), get(layout, room.id)];
      return wanted ? { x: wanted.x - laid.x, y: wanted.y - laid.y } : [];
    });
    const shift = shifts[0] ?? { x: 0, y: 0 };
    const placeOf = ({ id }: Room): Place => ({ x: get(layout, id).x + shift.x, y: get(layout, id).y + shift.y });
    while ([...wing].some((room) => taken.has(squareOf(room.floor, placeOf(room))))) shift.x++;
    for (const room of wing) {
      places.set(room.id, placeOf(room));
      taken.add(squareOf(room.floor, placeOf(room)));
    }
  }
  return places;
}
