import type { Places } from '../../../editor/places';
import { type Place, STEPS } from '../../../map/layout';
import { COMPASS, type Direction, OPPOSITE } from '../../../world/directions';
import type { Room, World } from '../../../world/model';
import { get } from '../../../world/queries';
import { type Extent, extentOf } from './camera';

/** One floor's rooms, each on its square. */
export class Floor {
  readonly rooms: Room[];
  readonly extent: Extent;
  readonly #places: Places;
  readonly #bySquare = new Map<string, Room>();

  constructor(world: World, places: Places, id: string) {
    this.#places = places;
    this.rooms = [...world.rooms.values()].filter(({ floor }) => floor === id);
    this.extent = extentOf(this.rooms.map((room) => this.placeOf(room.id)));
    for (const room of this.rooms) this.#bySquare.set(`${this.placeOf(room.id).x},${this.placeOf(room.id).y}`, room);
  }

  placeOf(room: string): Place {
    return get(this.#places, room);
  }

  roomAt({ x, y }: Place): Room | undefined {
    return this.#bySquare.get(`${x},${y}`);
  }

  /** What lies behind a room's wall. */
  beyond(room: Room, direction: Direction): Room | undefined {
    const [{ x, y }, step] = [this.placeOf(room.id), STEPS[direction]];
    return this.roomAt({ x: x + step.x, y: y + step.y });
  }

  /** The walls that can be built through: to a new room, or by a door to the room that is there. */
  openingsOf(room: Room): { direction: Direction; to: Room | undefined }[] {
    return COMPASS.flatMap((direction) => {
      const to = this.beyond(room, direction);
      return room.exits[direction] || to?.exits[OPPOSITE[direction]] ? [] : { direction, to };
    });
  }

  /** The room that an arrow key leads to, whether or not there is a door. */
  nearest(room: Room, direction: Direction): Room | undefined {
    const [from, step] = [this.placeOf(room.id), STEPS[direction]];
    const costOf = ({ id }: Room): number => {
      const [x, y] = [this.placeOf(id).x - from.x, this.placeOf(id).y - from.y];
      const ahead = x * step.x + y * step.y;
      return ahead > 0 ? ahead + 2 * Math.abs(x * step.y + y * step.x) : Infinity;
    };
    return this.rooms.reduce<Room | undefined>(
      (best, each) => (costOf(each) < (best ? costOf(best) : Infinity) ? each : best),
      undefined,
    );
  }
}
